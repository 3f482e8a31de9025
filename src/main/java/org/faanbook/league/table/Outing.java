package org.faanbook.league.table;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.Form;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/**
 * How one player did at one competition.
 *
 * @param finish their place in the competition; null if they have none
 * @param games their place in each of its finished games
 */
public record Outing(
    UUID competition, LocalDate date, Form form, @Nullable Finish finish, List<Finish> games) {
  /** A place, and how many share it. */
  public record Finish(int place, int sharedBy) {
    /** Those who share a place share equally what it and the places that they cover would earn. */
    Fraction earns(List<Points> byPlace) {
      return Fraction.of(
              byPlace.stream().skip(place - 1L).limit(sharedBy).reduce(Points.ZERO, Points::plus))
          .over(sharedBy);
    }
  }
}
