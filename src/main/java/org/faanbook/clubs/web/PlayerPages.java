package org.faanbook.clubs.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.app.PagePath;
import org.faanbook.app.QueryValues;
import org.faanbook.clubs.Erasure;
import org.faanbook.clubs.Players;
import org.faanbook.competition.Form;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Standings;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.web.Choice;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The pages that confirm merging and erasing a player. Neither can be undone. */
@Path("/")
@Produces(PageRenderer.HTML)
public class PlayerPages {
  private final PageRenderer pages;
  private final Players players;

  PlayerPages(PageRenderer pages, Players players) {
    this.pages = pages;
    this.players = players;
  }

  /** One of the two players in a merger. */
  public record MergingModel(UUID id, String label, Form form) {
    static MergingModel of(UUID id) {
      return new MergingModel(id, PlayerRow.get(id).label(), Standings.formOf(id));
    }
  }

  /**
   * An erasure, before it is carried out.
   *
   * @param then the page to show afterwards
   */
  public record ErasureModel(
      UUID id,
      String label,
      String mark,
      List<Erasure.TextWithName> texts,
      String basis,
      String then) {}

  @CheckedTemplate(basePath = "club")
  static class Templates {
    static native TemplateInstance merge(
        Frame frame,
        MergingModel player,
        List<Choice> others,
        @Nullable MergingModel into,
        @Nullable Message problem);

    static native TemplateInstance erase(Frame frame, ErasureModel erasure);
  }

  @GET
  @Path("players/{id}/merge")
  @Allow(value = Right.ORGANISE, id = PlayerRow.class)
  public String merge(@RestPath UUID id, @RestQuery @DefaultValue("") String into) {
    return pages.show(
        () -> {
          PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
          PlayerRow.requireMember(player.clubId, "player", player.id);
          // Going back to this page after the merger finds the two already one.
          Optional<UUID> target =
              QueryValues.id("into", into).filter(other -> !other.equals(player.id));
          Optional<Refusal> obstacle =
              target.flatMap(other -> players.obstacleToMerging(player.id, other));
          return Templates.merge(
              frame(player, "merge.title"),
              MergingModel.of(player.id),
              Choice.players(player.clubId, target.stream().toList()).stream()
                  .filter(other -> !other.value().equals(player.id.toString()))
                  .toList(),
              target.filter(other -> obstacle.isEmpty()).map(MergingModel::of).orElse(null),
              obstacle.map(Refusal::reason).orElse(null));
        });
  }

  @GET
  @Path("players/{id}/erase")
  @Allow(value = Right.OWN, id = PlayerRow.class)
  public String erase(@RestPath UUID id) {
    return pages.show(
        () -> {
          PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
          Erasure erasure = players.erasure(player.id);
          return Templates.erase(
              frame(player, "erase.title"),
              new ErasureModel(
                  player.id,
                  player.label(),
                  erasure.mark(),
                  erasure.texts(null),
                  erasure.basis(),
                  player.withdrawn
                      ? PagePath.club(player.clubId) + "/settings"
                      : PagePath.player(player.id)));
        });
  }

  private Frame frame(PlayerRow player, String titleKey) {
    return pages.below(ClubRow.get(player.clubId), Message.of(titleKey, player.label()));
  }
}
