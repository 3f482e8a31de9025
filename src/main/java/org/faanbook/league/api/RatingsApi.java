package org.faanbook.league.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.app.ReadTransaction;
import org.faanbook.league.RatingList;
import org.faanbook.league.Ratings;
import org.faanbook.league.rating.ClubRatings;
import org.faanbook.league.rating.Rating;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.jboss.resteasy.reactive.RestPath;

/** A club's ratings. */
@Path("/api/v1")
@Tag(name = "Ratings")
@Produces(MediaType.APPLICATION_JSON)
public class RatingsApi {
  private final Ratings ratings;

  RatingsApi(Ratings ratings) {
    this.ratings = ratings;
  }

  /** Everyone who has played, best first. */
  public record RatingsView(List<RatingRowView> rows) {}

  /** One player. */
  public record RatingRowView(
      int rank, UUID player, String name, @JsonUnwrapped RatingView value) {}

  /** A rating. The club's average is 1500, and low to high is a 90% interval. */
  public record RatingView(int rating, int low, int high, int hands, boolean provisional) {
    static RatingView of(Rating rating) {
      return new RatingView(
          rating.value(), rating.low(), rating.high(), rating.hands(), rating.provisional());
    }
  }

  /**
   * A player's rating over time, oldest first, and how they compare with each of the others now.
   */
  public record RatingHistoryView(List<DatedRatingView> history, List<ChanceView> chances) {}

  /** The rating from the hands up to the end of a day. */
  public record DatedRatingView(LocalDate date, @JsonUnwrapped RatingView value) {}

  /** The chance, in percent, that the player is really better than this opponent. */
  public record ChanceView(UUID opponent, int percent) {}

  @GET
  @Path("/clubs/{id}/ratings")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Operation(
      summary = "Read a club's ratings",
      description = "A tournament whose results are hidden is left out until they are shown.")
  public RatingsView ratings(@RestPath UUID id) {
    RatingList list = ReadTransaction.read(() -> RatingList.of(ClubRow.get(id), ratings.of(id)));
    return new RatingsView(
        list.rows().stream()
            .map(
                row ->
                    new RatingRowView(
                        row.place(),
                        row.item().player(),
                        list.names().plain(row.item().player()),
                        RatingView.of(row.item())))
            .toList());
  }

  @GET
  @Path("/players/{id}/rating")
  @Allow(value = Right.READ, id = PlayerRow.class, whileHidden = true)
  @Operation(
      summary =
          "Read a player's rating over time, and the chance that they are better than each other player")
  public RatingHistoryView playerRating(@RestPath UUID id) {
    PlayerRow player = ReadTransaction.read(() -> PlayerRow.get(PlayerRow.accountOf(id)));
    ClubRatings club = ReadTransaction.read(() -> ratings.of(player.clubId));
    return new RatingHistoryView(
        club.historyOf(player.id).stream()
            .map(each -> new DatedRatingView(each.day(), RatingView.of(each.rating())))
            .toList(),
        club.of(player.id).stream()
            .flatMap(
                own ->
                    club.all().stream()
                        .filter(other -> !other.equals(own))
                        .map(other -> new ChanceView(other.player(), own.chanceAbove(other))))
            .toList());
  }
}
