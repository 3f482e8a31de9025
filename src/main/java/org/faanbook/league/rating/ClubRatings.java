package org.faanbook.league.rating;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A club's ratings as they stand, and as they stood on earlier days. Threads can share it. */
public final class ClubRatings {
  /** Each past day takes a fit of its own, so only so many are shown, evenly spread. */
  private static final int MAX_DAYS = 12;

  private final List<Occasion> occasions;
  private final Set<UUID> listed;
  private final List<Rating> all;
  private @Nullable Map<LocalDate, List<Rating>> past;

  /** A player's rating from the hands up to the end of a day. */
  public record Dated(LocalDate day, Rating rating) {}

  public ClubRatings(List<Occasion> occasions, Set<UUID> listed) {
    this.occasions = occasions.stream().filter(each -> each.evidence().seats() > 0).toList();
    this.listed = listed;
    all = Rating.fit(this.occasions, listed::contains);
  }

  public List<Rating> all() {
    return all;
  }

  public Optional<Rating> of(UUID player) {
    return find(all, player);
  }

  /** Oldest first, ending with the present rating. */
  public List<Dated> historyOf(UUID player) {
    return past().entrySet().stream()
        .flatMap(
            day ->
                find(day.getValue(), player)
                    .map(rating -> new Dated(day.getKey(), rating))
                    .stream())
        .toList();
  }

  private synchronized Map<LocalDate, List<Rating>> past() {
    if (past == null) {
      List<LocalDate> days = occasions.stream().map(Occasion::date).distinct().sorted().toList();
      Map<LocalDate, List<Rating>> fits = new TreeMap<>();
      int shown = Math.min(MAX_DAYS, days.size());
      for (int step = 1; step <= shown; step++) {
        LocalDate day = days.get(step * days.size() / shown - 1);
        fits.put(
            day,
            Rating.fit(
                occasions.stream().filter(each -> !each.date().isAfter(day)).toList(),
                listed::contains));
      }
      past = fits;
    }
    return past;
  }

  private static Optional<Rating> find(List<Rating> ratings, UUID player) {
    return ratings.stream().filter(rating -> rating.player().equals(player)).findFirst();
  }
}
