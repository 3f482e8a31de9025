package org.faanbook.play.api;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.game.Expected;
import org.faanbook.journal.Author;
import org.faanbook.play.SidePayments;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.SidePaymentRow;
import org.faanbook.rules.Points;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Side payments, and the buttons with which a club's tables enter them. */
@Path("/api/v1")
@Tag(name = "Games")
@Produces(MediaType.APPLICATION_JSON)
public class SidePaymentsApi {
  private final SidePayments sidePayments;
  private final Writes writes;

  SidePaymentsApi(SidePayments sidePayments, Writes writes) {
    this.sidePayments = sidePayments;
    this.writes = writes;
  }

  /** Why points move, and what each player gains or loses. */
  public record NewSidePayment(
      String reason, Map<UUID, Points> points, @Nullable Integer version) {}

  /** Why a side payment should not count. */
  public record SidePaymentVoid(String reason, @Nullable Integer version) {}

  /** All of a club's buttons, in the order in which tables show them. */
  public record SideButtonList(List<SidePayments.SideButton> buttons) {}

  @POST
  @Path("/games/{id}/side-payments")
  @Allow(value = Right.SCORE, id = GameRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Move points outside any hand, such as for a kong or a fine",
      description =
          "The points must add up to zero, or the answer is 422 unbalanced. It takes no hand number and leaves the deal alone, but raises the game's version.")
  @APIResponseSchema(value = SidePaymentView.class, responseCode = "201")
  public Response createSidePayment(@RestPath UUID id, NewSidePayment request) {
    return writes.once(
        request,
        author -> {
          UUID payment =
              sidePayments.pay(
                  id,
                  request.reason(),
                  request.points(),
                  new Expected(null, request.version()),
                  author);
          return Writes.Answer.created("side-payments", payment, SidePaymentView.of(payment, true));
        });
  }

  @GET
  @Path("/side-payments/{id}")
  @Allow(value = Right.READ, id = SidePaymentRow.class)
  @Operation(summary = "Read a side payment, even a voided one")
  public SidePaymentView sidePayment(@RestPath UUID id) {
    return ReadTransaction.read(() -> SidePaymentView.of(id, false));
  }

  @POST
  @Path("/side-payments/{id}/void")
  @Allow(value = Right.SCORE, id = SidePaymentRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Void a side payment")
  @APIResponseSchema(value = SidePaymentView.class, responseCode = "200")
  public Response voidSidePayment(@RestPath UUID id, SidePaymentVoid request) {
    return writes.once(
        request,
        author -> {
          sidePayments.voidPayment(
              id, request.reason(), new Expected(null, request.version()), author);
          return Writes.Answer.ok(SidePaymentView.of(id, true));
        });
  }

  @GET
  @Path("/clubs/{id}/side-buttons")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Operation(summary = "List the side payments that a club's tables enter with a tap")
  public SideButtonList sideButtons(@RestPath UUID id) {
    return ReadTransaction.read(() -> new SideButtonList(SidePayments.buttonsOf(id)));
  }

  @POST
  @Path("/clubs/{id}/side-buttons")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Add a side payment button")
  @APIResponseSchema(value = SideButtonList.class, responseCode = "200")
  public Response addSideButton(@RestPath UUID id, SidePayments.NewSideButton request) {
    return changeButtons(id, request, author -> sidePayments.addButton(id, request, author));
  }

  @POST
  @Path("/clubs/{id}/side-buttons/{button}/remove")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(
      summary = "Remove a side payment button",
      description = "Payments that were made with it stay.")
  @APIResponseSchema(value = SideButtonList.class, responseCode = "200")
  public Response removeSideButton(@RestPath UUID id, @RestPath UUID button) {
    return changeButtons(id, "", author -> sidePayments.removeButton(id, button, author));
  }

  private Response changeButtons(UUID club, Object request, Consumer<Author> change) {
    return writes.once(
        request,
        author -> {
          change.accept(author);
          return Writes.Answer.ok(new SideButtonList(SidePayments.buttonsOf(club)));
        });
  }
}
