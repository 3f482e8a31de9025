package org.faanbook.projection;

import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which results to add up. Whatever is null sets no bound.
 *
 * @param from the first competition date that counts
 * @param at a past moment
 * @param corrected with a moment: whether corrections made since then count
 */
public record StandingsFilter(
    @Nullable UUID competition,
    @Nullable LocalDate from,
    @Nullable LocalDate to,
    @Nullable Instant at,
    boolean corrected) {
  public static final StandingsFilter EVERYTHING =
      new StandingsFilter(null, null, null, null, false);

  public StandingsFilter asCorrected(boolean since) {
    return new StandingsFilter(competition, from, to, at, since);
  }

  StandingsFilter in(UUID one) {
    return new StandingsFilter(one, from, to, at, corrected);
  }
}
