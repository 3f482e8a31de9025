package org.faanbook.play.web;

import static java.util.Objects.requireNonNull;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.game.Game;
import org.faanbook.game.SidePayment;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.LoadedGame;
import org.faanbook.projection.Names;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.web.Choice;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A game's side payments, and the page on which a club chooses its buttons for them. */
@Path("/")
@Produces(PageRenderer.HTML)
public class SidePaymentPages {
  private final PageRenderer pages;

  SidePaymentPages(PageRenderer pages) {
    this.pages = pages;
  }

  /** A side payment that stands, and what it moved for each of its players. */
  public record SidePaymentModel(UUID id, String reason, List<Share> shares) {}

  /** What one player gained or lost. */
  public record Share(String name, Points points) {}

  @CheckedTemplate(basePath = "night")
  static class Templates {
    static native TemplateInstance sidePayments(
        Frame frame,
        UUID game,
        @Nullable String voidReason,
        List<Choice> players,
        List<SidePaymentModel> payments);

    static native TemplateInstance sideButtons(Frame frame, List<SideButtonModel> buttons);
  }

  @GET
  @Path("games/{id}/side-payments")
  @Allow(value = Right.SCORE, id = GameRow.class)
  public String sidePaymentsPage(@RestPath UUID id) {
    return pages.show(
        () -> {
          GameRow row = GameRow.get(id);
          LoadedGame loaded = LoadedGame.of(row);
          Game game = loaded.game();
          Names names = Names.in(ClubRow.get(row.clubId), row.players);
          Map<UUID, String> reasons = loaded.sideReasons();
          List<SidePaymentModel> payments = new ArrayList<>();
          for (SidePayment payment : game.sidePayments()) {
            List<Share> shares =
                payment.players().stream()
                    .map(player -> new Share(names.of(player), payment.net(player)))
                    .toList();
            payments.add(
                new SidePaymentModel(
                    payment.id(), requireNonNull(reasons.get(payment.reasonText())), shares));
          }
          Collections.reverse(payments);
          List<UUID> players =
              Stream.concat(
                      row.chairs.stream(),
                      game.hands().stream().flatMap(hand -> hand.chairs().stream()))
                  .distinct()
                  .toList();
          return Templates.sidePayments(
              pages.game(row),
              id,
              row.voidReason().orElse(null),
              Choice.of(players, names),
              payments);
        });
  }

  @GET
  @Path("clubs/{id}/side-buttons")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String sideButtonsPage(@RestPath UUID id) {
    return pages.show(
        () ->
            Templates.sideButtons(
                pages.below(ClubRow.get(id), Message.of("side.buttons")),
                SideButtonModel.allOf(id)));
  }
}
