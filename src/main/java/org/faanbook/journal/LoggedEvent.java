package org.faanbook.journal;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.club.Event;
import org.faanbook.game.GameEvent;
import org.faanbook.text.Fault;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** One stored event in a club's hash chain. The database refuses to change or delete it. */
@Entity
@Immutable
@Table(name = "event")
@IdClass(LoggedEvent.PrimaryKey.class)
public class LoggedEvent extends PanacheEntityBase {
  @Id public UUID clubId;
  @Id public long seq;
  public String type;
  public int version;
  public @Nullable UUID gameId;
  public Instant recordedAt;
  public String recordedBy;
  public String body;
  public String hash;

  /** An event's place in its club's log. */
  public record PrimaryKey(UUID clubId, long seq) {}

  /** A page of a club's log, oldest first. */
  public static List<LoggedEvent> after(UUID club, long seq, int limit) {
    return LoggedEvent.<LoggedEvent>find("clubId = ?1 and seq > ?2 order by seq", club, seq)
        .range(0, limit - 1)
        .list();
  }

  public static List<GameEvent> ofGame(UUID club, UUID game) {
    return LoggedEvent.<LoggedEvent>list("clubId = ?1 and gameId = ?2 order by seq", club, game)
        .stream()
        .map(ParsedEvents::of)
        .toList();
  }

  /** Who recorded a game's event at this moment. */
  public static String authorAt(UUID club, UUID game, Instant recordedAt) {
    return LoggedEvent.<LoggedEvent>find(
            "clubId = ?1 and gameId = ?2 and recordedAt = ?3 order by seq desc",
            club,
            game,
            recordedAt)
        .firstResultOptional()
        .orElseThrow()
        .recordedBy;
  }

  /** The first club that this author founded. */
  public static Optional<UUID> clubFoundedBy(String author) {
    return LoggedEvent.<LoggedEvent>find("seq = 1 and recordedBy = ?1 order by recordedAt", author)
        .firstResultOptional()
        .map(first -> first.clubId);
  }

  /** Returns the event in today's shape, whichever version was stored. */
  public Event event() {
    try {
      return EventType.stored(type, version).read(body);
    } catch (UncheckedIOException unreadable) {
      throw Fault.BROKEN_LOG.because("log.unreadable", seq);
    }
  }

  /**
   * Hashes the previous event's hash with every other column of this one. The recipe is published
   * in docs/storage.md, and never changes.
   */
  public String hashAfter(String previousHash) {
    return DigestUtils.sha256Hex(
        String.join(
            "\n",
            previousHash,
            clubId.toString(),
            Long.toString(seq),
            type,
            Integer.toString(version),
            Objects.toString(gameId, ""),
            recordedAt.toString(),
            recordedBy,
            body));
  }
}
