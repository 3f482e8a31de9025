package org.faanbook.journal;

import io.quarkus.arc.Arc;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.LockModeType;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.game.GameEvent;
import org.jspecify.annotations.Nullable;

/**
 * A club's log, locked until this transaction ends. No other transaction can change the club
 * meanwhile, so whatever is read after the lock stays true.
 */
public final class Journal {
  private final UUID club;

  private Journal(UUID club) {
    this.club = club;
  }

  /** Starts the log of a new club. */
  public static Journal begin(UUID club) {
    LogHead head = new LogHead();
    head.clubId = club;
    head.hash = LogHead.BEFORE_FIRST_EVENT;
    head.persistAndFlush();
    return held(new Journal(club));
  }

  /**
   * Waits for the club's other writers, and is empty if there is no such club. Locking a club that
   * this transaction holds already does nothing.
   */
  public static Optional<Journal> lock(UUID club) {
    if (transaction().getResource(club) instanceof Journal journal) {
      return Optional.of(journal);
    }
    // Rows read before the lock may be out of date by the time it is granted.
    flush();
    return LogHead.<LogHead>findByIdOptional(club, LockModeType.PESSIMISTIC_WRITE)
        .map(head -> held(new Journal(club)));
  }

  /**
   * Writes out every changed row and detaches all loaded ones, so that long work needs little
   * memory.
   */
  public static void flush() {
    Panache.getEntityManager().flush();
    Panache.getEntityManager().clear();
  }

  /**
   * Lists every club that has a head or an event, so that a club that has lost one of the two is
   * still verified.
   */
  public static List<UUID> clubs() {
    return Panache.getEntityManager()
        .createQuery("select clubId from LogHead union select clubId from LoggedEvent", UUID.class)
        .getResultList();
  }

  public UUID club() {
    return club;
  }

  public LogHead head() {
    return LogHead.of(club);
  }

  /**
   * Stores a name or a remark beside the log, and returns the id that the next event holds in its
   * place. The text can then be erased without changing any hash.
   */
  public UUID keep(String text, @Nullable UUID player, boolean remark) {
    KeptText kept = new KeptText();
    kept.remark = remark;
    kept.player = player;
    kept.id = UUID.randomUUID();
    kept.clubId = club;
    kept.seq = head().seq + 1;
    kept.text = text;
    kept.persist();
    return kept.id;
  }

  public LoggedEvent append(Event event, Author author) {
    LogHead head = head();
    EventType<?> type = EventType.of(event);
    LoggedEvent logged = new LoggedEvent();
    logged.clubId = head.clubId;
    logged.seq = head.seq + 1;
    logged.type = type.storedName();
    logged.version = type.version();
    logged.gameId = event instanceof GameEvent atTable ? atTable.game() : null;
    // PostgreSQL would round a finer time, and the hash would then differ when it is read back.
    logged.recordedAt = author.clock().instant().truncatedTo(ChronoUnit.MILLIS);
    logged.recordedBy = author.name();
    logged.body = StoredJson.write(event);
    logged.hash = logged.hashAfter(head.hash);
    logged.persist();
    head.seq = logged.seq;
    head.hash = logged.hash;
    return logged;
  }

  private static Journal held(Journal journal) {
    transaction().putResource(journal.club, journal);
    return journal;
  }

  private static TransactionSynchronizationRegistry transaction() {
    return Arc.container().instance(TransactionSynchronizationRegistry.class).get();
  }
}
