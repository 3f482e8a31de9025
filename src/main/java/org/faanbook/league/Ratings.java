package org.faanbook.league;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.app.PlayerRatings;
import org.faanbook.journal.LogHead;
import org.faanbook.league.rating.ClubRatings;
import org.faanbook.league.rating.Evidence;
import org.faanbook.league.rating.Occasion;
import org.faanbook.league.rating.Rating;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Tariff;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each club's ratings in memory. They are worked out from the hands that stand when somebody
 * asks, so logging a hand costs nothing, and a correction gives what would have been had the hand
 * been right at first.
 *
 * <p>When the log has grown, only the competitions that changed are read again. A tournament whose
 * results are hidden is left out for everybody.
 */
@ApplicationScoped
public class Ratings implements PlayerRatings {
  /** A million hands have about 250,000 seats, which take some 30 MB. */
  private static final int MAX_SEATS = 400_000;

  private static final String CHANGED =
      """
      select competition_id from movement where club_id = ?1 and seq > ?2 and seq <= ?3
      union
      select g.competition_id from event e join game g on g.id = e.game_id where e.club_id = ?1 and e.seq > ?2 and e.seq <= ?3""";

  /**
   * Everything is read again after this long, because a rebuild can mend rows without adding an
   * event.
   */
  private static final Duration MAX_AGE = Duration.ofMinutes(10);

  private final Cache<UUID, Kept> kept =
      Caffeine.newBuilder()
          .expireAfterAccess(MAX_AGE)
          .maximumWeight(MAX_SEATS)
          .<UUID, Kept>weigher(
              (club, each) ->
                  1
                      + each.byCompetition().values().stream()
                          .mapToInt(read -> read.evidence().seats())
                          .sum())
          .build();

  private record Kept(
      long seq, long merges, Instant readAt, Map<UUID, Read> byCompetition, ClubRatings ratings) {
    boolean isFresh() {
      return readAt.plus(MAX_AGE).isAfter(Instant.now());
    }
  }

  private record Read(Rules rules, Evidence evidence) {}

  /**
   * What makes the sizes of two competitions' wins comparable. A sheet has the amounts of its own
   * day.
   */
  private record Prices(Tariff tariff, int minimum, int cap, boolean imported) {}

  /** Call this inside a transaction that has written nothing. */
  public ClubRatings of(UUID club) {
    long seq = LogHead.of(club).seq;
    return requireNonNull(
            kept.asMap()
                .compute(
                    club,
                    (same, last) ->
                        last != null && last.seq() == seq && last.isFresh()
                            ? last
                            : refresh(club, seq, last)))
        .ratings();
  }

  @Override
  public Comparator<UUID> strongestFirst(UUID club) {
    Map<UUID, Integer> values =
        of(club).all().stream().collect(Collectors.toMap(Rating::player, Rating::value));
    return Comparator.comparing(player -> -values.getOrDefault(player, Rating.AVERAGE));
  }

  private static Kept refresh(UUID club, long seq, @Nullable Kept last) {
    List<PlayerRow> players = PlayerRow.list("clubId", club);
    long merges = players.stream().filter(player -> player.mergedInto != null).count();
    Map<UUID, Read> unchanged = new HashMap<>();
    Instant readAt = Instant.now();
    if (last != null && last.merges() == merges && last.isFresh()) {
      readAt = last.readAt();

      unchanged.putAll(last.byCompetition());
      changedBetween(club, last.seq(), seq).forEach(unchanged::remove);
    }
    List<CompetitionRow> competitions =
        CompetitionRow.list(
            "clubId = ?1 and voidedText is null and hiddenFromRound is null order by date, seq",
            club);
    Map<UUID, Read> byCompetition = read(competitions, unchanged);

    Map<Prices, Integer> prices = new HashMap<>();
    List<Occasion> occasions = new ArrayList<>();
    for (CompetitionRow row : competitions) {
      Read read = requireNonNull(byCompetition.get(row.id));
      Prices own =
          new Prices(
              read.rules().tariff(),
              read.rules().minimum(),
              read.rules().cap(),
              row.importedHands != null);
      prices.putIfAbsent(own, prices.size());
      occasions.add(new Occasion(row.date, requireNonNull(prices.get(own)), read.evidence()));
    }
    Set<UUID> listed =
        players.stream()
            .filter(player -> !player.filler)
            .map(player -> player.id)
            .collect(Collectors.toSet());
    return new Kept(seq, merges, readAt, byCompetition, new ClubRatings(occasions, listed));
  }

  private static Map<UUID, Read> read(
      List<CompetitionRow> competitions, Map<UUID, Read> unchanged) {
    Map<UUID, Read> all = new HashMap<>();
    List<CompetitionRow> unread = new ArrayList<>();
    for (CompetitionRow row : competitions) {
      Read known = unchanged.get(row.id);
      if (known == null || !known.rules().equals(row.rules())) {
        known = new Read(row.rules(), new Evidence());
        unread.add(row);
      }
      all.put(row.id, known);
    }
    CountedHands.forEach(
        unread, hand -> note(hand, requireNonNull(all.get(hand.competition())).evidence()));
    return all;
  }

  private static void note(CountedHands.Counted hand, Evidence evidence) {
    List<Evidence.Seat> seats =
        hand.shares().stream()
            .map(
                share ->
                    new Evidence.Seat(
                        share.player(),
                        share.points().hundredths() / 100.0,
                        share.won(),
                        share.dealtIn()))
            .toList();
    if (hand.handsInTotals() > 0) {
      evidence.addTotals(seats, hand.handsInTotals());
    } else {
      evidence.addHand(seats);
    }
  }

  /**
   * A slow reader's snapshot can be older than what is kept, so the two numbers come in either
   * order.
   */
  private static List<UUID> changedBetween(UUID club, long one, long other) {
    return Panache.getSession()
        .createNativeQuery(CHANGED, UUID.class)
        .setParameter(1, club)
        .setParameter(2, Math.min(one, other))
        .setParameter(3, Math.max(one, other))
        .getResultList();
  }
}
