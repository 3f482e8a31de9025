package org.faanbook.league;

import java.util.Comparator;
import java.util.List;
import org.faanbook.competition.Places;
import org.faanbook.league.rating.ClubRatings;
import org.faanbook.league.rating.Rating;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;

/** A club's ratings in order, with their players' names. */
public record RatingList(List<Places.Placed<Rating>> rows, Names names) {
  public static RatingList of(ClubRow club, ClubRatings ratings) {
    Names names = Names.in(club);
    List<Rating> byName =
        ratings.all().stream()
            .sorted(
                Comparator.comparing(
                    (Rating each) -> names.of(each.player()), String.CASE_INSENSITIVE_ORDER))
            .toList();
    return new RatingList(Places.of(byName, Comparator.comparing(Rating::value).reversed()), names);
  }
}
