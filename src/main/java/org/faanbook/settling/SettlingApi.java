package org.faanbook.settling;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Members settling with each other. Faanbook records payments, and moves no money. */
@Path("/api/v1")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
public class SettlingApi {
  private final Settling settling;
  private final Writes writes;
  private final Viewer viewer;

  SettlingApi(Settling settling, Writes writes, Viewer viewer) {
    this.settling = settling;
    this.writes = writes;
    this.viewer = viewer;
  }

  /** How a player likes to be paid. */
  public record PayByView(UUID player, @Nullable String payBy) {}

  /** The claims that wait to be confirmed, oldest first. */
  public record PaymentClaimList(List<PaymentClaimView> claims) {}

  /** A confirmed claim, and the id of the payment that it became. */
  public record ConfirmedClaim(PaymentClaimView claim, UUID payment) {}

  @GET
  @Path("/players/{id}/settlement")
  @Allow(value = Right.SELF, id = PlayerRow.class, whileHidden = true)
  @Operation(summary = "Read what one player has to pay and to collect, and how")
  public OwnSettlement ownSettlement(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> OwnSettlement.of(id, WhoPaysWhom.now(PlayerRow.get(id).clubId)));
  }

  @POST
  @Path("/players/{id}/pay-by")
  @Allow(value = Right.SELF, id = PlayerRow.class, whileHidden = true)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Say how a player likes to be paid",
      description = "Only organisers and those who owe the player see it.")
  @APIResponseSchema(value = PayByView.class, responseCode = "200")
  public Response setPayBy(@RestPath UUID id, Settling.NewPayBy request) {
    return writes.once(
        request,
        author -> {
          settling.setPayBy(id, request, author);
          UUID player = PlayerRow.accountOf(id);
          return Writes.Answer.ok(new PayByView(player, PayByRow.textOf(player)));
        });
  }

  @POST
  @Path("/clubs/{id}/payment-claims")
  @Allow(value = Right.MEMBER, id = ClubRow.class, whileHidden = true)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Say, as a member, that you have paid",
      description = "No balance moves until the payee confirms it.")
  @APIResponseSchema(value = PaymentClaimView.class, responseCode = "201")
  public Response createPaymentClaim(@RestPath UUID id, Settling.NewPaymentClaim request) {
    return writes.once(
        request,
        author -> {
          UUID payer =
              viewer.member().orElseThrow(() -> Fault.FORBIDDEN.because("settle.members-only"));
          PaymentClaimView claim = view(id, settling.claim(id, payer, request, author));
          return new Writes.Answer(201, null, claim, claim);
        });
  }

  @GET
  @Path("/clubs/{id}/payment-claims")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List the claims to have paid that wait to be confirmed")
  public PaymentClaimList paymentClaims(@RestPath UUID id) {
    return ReadTransaction.read(
        () ->
            new PaymentClaimList(
                ClaimRow.waitingIn(id).stream().map(PaymentClaimView::of).toList()));
  }

  @POST
  @Path("/clubs/{id}/payment-claims/{claim}/confirm")
  @Allow(value = Right.MEMBER, id = ClubRow.class, whileHidden = true)
  @Operation(
      summary = "Confirm that the money arrived, and record the payment",
      description =
          "By the payee or an organiser. It is 409 if a payment between the two has been recorded since the claim.")
  @APIResponseSchema(value = ConfirmedClaim.class, responseCode = "201")
  public Response confirmPaymentClaim(@RestPath UUID id, @RestPath UUID claim) {
    return writes.once(
        "",
        author -> {
          UUID payment = settling.confirm(id, claim, onlyAMember(), author);
          return Writes.Answer.created(
              "payments", payment, new ConfirmedClaim(view(id, claim), payment));
        });
  }

  @POST
  @Path("/clubs/{id}/payment-claims/{claim}/drop")
  @Allow(value = Right.MEMBER, id = ClubRow.class, whileHidden = true)
  @Operation(
      summary = "End a claim without a payment",
      description = "The payer withdraws it; the payee or an organiser declines it.")
  @APIResponseSchema(value = PaymentClaimView.class, responseCode = "200")
  public Response dropPaymentClaim(@RestPath UUID id, @RestPath UUID claim) {
    return writes.once(
        "",
        author -> {
          boolean ownClaim = viewer.member().equals(Optional.of(ClaimRow.get(id, claim).payerId));
          settling.drop(
              id, claim, ownClaim ? viewer.member().orElseThrow() : onlyAMember(), author);
          return Writes.Answer.ok(view(id, claim));
        });
  }

  /** The caller's player, or null for an organiser, who may act for anyone. */
  private @Nullable UUID onlyAMember() {
    return viewer.may(Right.ORGANISE) ? null : viewer.member().orElseThrow();
  }

  private static PaymentClaimView view(UUID club, UUID claim) {
    return PaymentClaimView.of(ClaimRow.get(club, claim));
  }
}
