package org.faanbook.league.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.app.PagePath;
import org.faanbook.competition.Places;
import org.faanbook.league.RatingList;
import org.faanbook.league.Ratings;
import org.faanbook.league.rating.ClubRatings;
import org.faanbook.league.rating.Rating;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.web.ChartModel;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.faanbook.web.Shared;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A club's ratings, and one player's. */
@Path("/")
@Produces(PageRenderer.HTML)
public class RatingPages {
  private final PageRenderer pages;
  private final Ratings ratings;

  RatingPages(PageRenderer pages, Ratings ratings) {
    this.pages = pages;
    this.ratings = ratings;
  }

  /** The chance that the page's player is really better than this one. */
  public record Chance(String name, Rating opponent, int percent) {}

  @CheckedTemplate(basePath = "league")
  static class Templates {
    static native TemplateInstance ratings(Frame frame, RatingList list, int settledAfter);

    static native TemplateInstance rating(
        Frame frame,
        UUID player,
        @Nullable Rating rating,
        ChartModel chart,
        List<ClubRatings.Dated> history,
        List<Chance> chances);
  }

  @GET
  @Path("clubs/{id}/ratings")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Shared
  public String ratings(@RestPath UUID id) {
    return pages.show(
        () ->
            Templates.ratings(
                pages.below(ClubRow.get(id), Message.of("rating.title")),
                RatingList.of(ClubRow.get(id), ratings.of(id)),
                Rating.SETTLED_AFTER_HANDS));
  }

  @GET
  @Path("players/{id}/rating")
  @Allow(value = Right.READ, id = PlayerRow.class, whileHidden = true)
  public String rating(@RestPath UUID id) {
    return pages.show(
        () -> {
          PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
          ClubRow club = ClubRow.get(player.clubId);
          ClubRatings all = ratings.of(club.clubId);
          RatingList list = RatingList.of(club, all);
          String name = list.names().of(player.id);
          Optional<Rating> own = all.of(player.id);
          List<ClubRatings.Dated> history = all.historyOf(player.id);
          List<Chance> chances =
              own.stream()
                  .flatMap(
                      rating ->
                          list.rows().stream()
                              .map(Places.Placed::item)
                              .filter(other -> !other.equals(rating))
                              .map(
                                  other ->
                                      new Chance(
                                          list.names().of(other.player()),
                                          other,
                                          rating.chanceAbove(other))))
                  .toList();
          return Templates.rating(
              pages.below(
                  club,
                  Message.of("as-typed", name),
                  Link.of("rating.title", PagePath.club(club.clubId) + "/ratings")),
              player.id,
              own.orElse(null),
              chart(name, history),
              history,
              chances);
        });
  }

  private static ChartModel chart(String name, List<ClubRatings.Dated> history) {
    List<Points> aboveAverage =
        history.stream().map(each -> Points.of(each.rating().value() - Rating.AVERAGE)).toList();
    return ChartModel.of(
        history.size() < 2 ? List.of() : List.of(ChartModel.Series.ofTotals(name, aboveAverage)));
  }
}
