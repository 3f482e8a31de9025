package org.faanbook.league;
import org.faanbook.league.rating.ClubRatings;
import org.faanbook.projection.Names;
import org.faanbook.league.rating.Rating;
import org.faanbook.projection.ClubRow;
import java.util.Comparator;
import org.faanbook.competition.Places;
import java.util.List;

/** A club's ratings in order, with their players' names. */
public record RatingList(List<Places.Placed<Rating>> rows, Names names) {
  public static RatingList of(ClubRow club, ClubRatings ratings) {
    Names names = Names.in(club);
    List<Rating> byName = ratings.all().stream().sorted(Comparator.comparing((Rating each) -> names.of(each.player()), String.CASE_INSENSITIVE_ORDER)).toList();
    return new RatingList(Places.of(byName, Comparator.comparing(Rating::value).reversed()), names);
  }
}
