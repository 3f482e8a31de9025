package org.faanbook.members;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.function.Function;
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Queries;
import org.jspecify.annotations.Nullable;

/**
 * Keeps something about each club that a hand in the middle of a game does not change, or may
 * change a little late. All of the club's members share it, so a hall of them costs one reading.
 * Any other event, or a hand that ends its game, has it read again at once.
 */
final class BetweenHands<T> {
  private static final int MAX_CLUBS = 200;
  private static final Duration MAX_AGE = Duration.ofSeconds(30);
  private static final String OTHER_EVENTS =
      """
      select count(*) from LoggedEvent e left join GameRow g on g.id = e.gameId
      where e.clubId = ?1 and e.seq > ?2 and (e.type <> 'hand-recorded' or g.open = false)""";

  private final Cache<UUID, Kept<T>> kept =
      Caffeine.newBuilder().maximumSize(MAX_CLUBS).expireAfterAccess(MAX_AGE).build();
  private final Function<ClubRow, T> reading;
  private final boolean mayLag;

  private record Kept<T>(long seq, Instant readAt, T value) {
    boolean isFresh() {
      return readAt.plus(MAX_AGE).isAfter(Instant.now());
    }

    boolean covers(long askedSeq) {
      return seq >= askedSeq && isFresh();
    }
  }

  BetweenHands(Function<ClubRow, T> reading) {
    this(reading, true);
  }

  private BetweenHands(Function<ClubRow, T> reading, boolean mayLag) {
    this.reading = reading;
    this.mayLag = mayLag;
  }

  /** Makes a cache that is read again after every hand too, as money must be. */
  static <T> BetweenHands<T> exact(Function<ClubRow, T> reading) {
    return new BetweenHands<>(reading, false);
  }

  /**
   * Call this outside a transaction, so that those who wait for one reading hold no connection.
   *
   * @param seq the length of the club's log when the request arrived
   */
  T of(UUID club, long seq) {
    Kept<T> known = kept.getIfPresent(club);
    if (known != null && known.covers(seq)) {
      return known.value();
    }
    return requireNonNull(
            kept.asMap()
                .compute(
                    club,
                    (same, last) ->
                        last != null && last.covers(seq)
                            ? last
                            : ReadTransaction.read(() -> refresh(club, last))))
        .value();
  }

  private Kept<T> refresh(UUID club, @Nullable Kept<T> last) {
    long seq = LogHead.of(club).seq;
    if (mayLag
        && last != null
        && last.isFresh()
        && Queries.of(OTHER_EVENTS, Long.class, club, last.seq()).getSingleResult() == 0) {
      return new Kept<>(seq, last.readAt(), last.value());
    }
    return new Kept<>(seq, Instant.now(), reading.apply(ClubRow.get(club)));
  }
}
