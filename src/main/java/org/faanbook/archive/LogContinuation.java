package org.faanbook.archive;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.clubs.ErasedElsewhere;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.projection.Sql;

/**
 * Compares the start of an archive with the log that is here, and loads what comes after it. The
 * caller holds the club's lock.
 */
final class LogContinuation implements ArchiveReader.Contents {
  private static final int PAGE = 1_000;

  private final Line.Opening opening;
  private final long known;
  private final LogLoader loader;
  private final ErasedElsewhere erasures;
  private final Map<Long, String> hashes = new HashMap<>();
  private final Map<UUID, String> texts = new HashMap<>();

  /** The log here has {@code known} events. */
  LogContinuation(Line.Opening opening, long known) {
    this.opening = opening;
    this.known = known;
    loader = new LogLoader(opening.club());
    erasures = new ErasedElsewhere(opening.club());
  }

  @Override
  public void organiser(Line.Organiser organiser) {
    loader.organiser(organiser);
  }

  @Override
  public void text(Line.Text text, long seq) {
    if (seq > known) {
      loader.text(text, seq);
      return;
    }
    turnTo(seq);
    String here = texts.get(text.id());
    if (here != null) {
      erasures.compare(text.id(), here, text.text());
    }
  }

  @Override
  public void event(LoggedEvent logged, Event event) {
    if (logged.seq > known) {
      loader.event(logged, event);
      return;
    }
    turnTo(logged.seq);
    if (!logged.hash.equals(hashes.get(logged.seq))) {
      throw Diverged.after(logged.seq - 1, known, opening);
    }
  }

  /** Call this once the whole archive has been read. Returns whether any text here was erased. */
  boolean finish() {
    if (opening.events() < known) {
      throw Diverged.after(opening.events(), known, opening);
    }
    loader.flush();
    return erasures.carryOut();
  }

  /**
   * Holds one page of the log at a time, so that a long log needs no more memory than a short one.
   */
  private void turnTo(long seq) {
    if (hashes.containsKey(seq)) {
      return;
    }
    hashes.clear();
    texts.clear();
    long last = Math.min(seq + PAGE, known);
    Sql.list(
            "select seq, hash from event where club_id = ? and seq between ? and ?",
            row -> Map.entry(row.getLong(1), row.getString(2)),
            opening.club(),
            seq,
            last)
        .forEach(event -> hashes.put(event.getKey(), event.getValue()));
    Sql.list(
            "select id, text from kept_text where club_id = ? and seq between ? and ?",
            row -> Map.entry(row.getObject(1, UUID.class), row.getString(2)),
            opening.club(),
            seq,
            last)
        .forEach(text -> texts.put(text.getKey(), text.getValue()));
  }
}
