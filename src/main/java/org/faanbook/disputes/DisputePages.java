package org.faanbook.disputes;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Sql;
import org.faanbook.text.Message;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The pages on which a member questions a hand, and an organiser decides. */
@Path("/")
@Produces(PageRenderer.HTML)
public class DisputePages {
  private static final int PER_PAGE = 20;
  private static final int RECENT_GAMES = 2;
  private static final int MAX_RECENT_HANDS = 50;

  private final PageRenderer pages;
  private final Viewer viewer;

  DisputePages(PageRenderer pages, Viewer viewer) {
    this.pages = pages;
    this.viewer = viewer;
  }

  /** What the reader can do about a hand. */
  public record QuestionModel(
      QuestionedHandModel hand,
      boolean known,
      boolean seated,
      boolean appeal,
      List<DisputeModel> own) {
    public boolean canAsk() {
      return seated && own.stream().noneMatch(DisputeModel::open);
    }
  }

  @CheckedTemplate(basePath = "disputes")
  static class Templates {
    static native TemplateInstance list(Frame frame, Paged<DisputeModel> disputes);

    static native TemplateInstance question(Frame frame, QuestionModel question);

    static native TemplateInstance recent(Frame frame, List<QuestionedHandModel> hands);
  }

  static String pathOf(UUID club) {
    return PagePath.club(club) + "/disputes";
  }

  @GET
  @Path("clubs/{id}/disputes")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String disputes(@RestPath UUID id, @RestQuery @Nullable String page) {
    return pages.show(
        () ->
            Templates.list(
                pages.below(ClubRow.get(id), Message.of("dispute.all")).refreshing(),
                Paged.of(DisputeRow.ofClub(id), page, PER_PAGE)
                    .map(row -> DisputeModel.from(row, true))));
  }

  /** Anyone may open it, because the link to it is on a page that is the same for everyone. */
  @GET
  @Path("hands/{id}/question")
  @Allow(value = Right.READ, id = HandRow.class, whileHidden = true)
  public String question(@RestPath UUID id) {
    return pages.show(
        () -> {
          HandRow hand = HandRow.get(id);
          Optional<UUID> member = viewer.member();
          List<DisputeModel> own =
              member.stream()
                  .flatMap(
                      player ->
                          DisputeRow.<DisputeRow>list(
                              "playerId = ?1 and handId = ?2 order by seq desc", player, id)
                              .stream())
                  .map(row -> DisputeModel.from(row, false))
                  .toList();
          return Templates.question(
              pages.below(ClubRow.get(hand.clubId), Message.of("dispute.question")).refreshing(),
              new QuestionModel(
                  QuestionedHandModel.of(hand, viewer.may(Right.SCORE)),
                  member.isPresent(),
                  member.filter(player -> Disputes.satAt(hand, player)).isPresent(),
                  Disputes.isAppealed(GameRow.get(hand.gameId)),
                  own));
        });
  }

  /** This is also the way to a hand whose own page is closed while results are hidden. */
  @GET
  @Path("clubs/{id}/question")
  @Allow(value = Right.MEMBER, id = ClubRow.class, whileHidden = true)
  public String recentHands(@RestPath UUID id) {
    return pages.show(
        () ->
            Templates.recent(
                pages.below(ClubRow.get(id), Message.of("dispute.choose")),
                viewer.member().map(player -> handsOf(id, player)).orElse(List.of())));
  }

  private static List<QuestionedHandModel> handsOf(UUID club, UUID player) {
    List<UUID> aliases = PlayerRow.aliasesOf(player);
    List<UUID> games =
        Sql.list(
            """
            select g.id from game g join competition c on c.id = g.competition_id
            where g.club_id = ? and g.players && ? and g.hands > 0 and g.voided_text is null and c.voided_text is null
            order by c.date desc, c.seq desc, g.number desc limit ?""",
            row -> row.getObject(1, UUID.class),
            club,
            aliases.toArray(UUID[]::new),
            RECENT_GAMES);
    return HandRow.<HandRow>find(
            "gameId in ?1 and number is not null order by playedAt desc, place desc", games)
        .range(0, MAX_RECENT_HANDS - 1)
        .list()
        .stream()
        .filter(hand -> !Collections.disjoint(hand.played().chairs(), aliases))
        .map(hand -> QuestionedHandModel.of(hand, false))
        .toList();
  }
}
