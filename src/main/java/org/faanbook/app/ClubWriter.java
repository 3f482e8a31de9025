package org.faanbook.app;

import java.time.LocalDate;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.journal.Author;
import org.faanbook.journal.Journal;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.Projections;

/** A club's log and rows, locked and open for writing. */
public record ClubWriter(Journal journal, Author author) {

  /**
   * Waits for the club's lock. Use cases can call each other, because opening a club that the
   * transaction holds costs nothing.
   */
  public static ClubWriter open(UUID club, Author author) {
    Journal journal = Journal.lock(club).orElseThrow(NotFound::error);
    Projections.registered().requireCurrent(journal.head());
    return new ClubWriter(journal, author);
  }

  public UUID club() {
    return journal.club();
  }

  public UUID keep(String text) {
    return journal.keep(text, null, false);
  }

  /** For free text: erasing a player takes their name out of it. */
  public UUID keepRemark(String text) {
    return journal.keep(text, null, true);
  }

  public UUID keepName(UUID player, String name) {
    return journal.keep(name, player, false);
  }

  public void write(Event event) {
    Projections.registered().apply(journal.append(event, author), event);
  }

  /**
   * Writes out and detaches every loaded row. Long work calls this now and then, to stay in little
   * memory.
   */
  public void flush() {
    Journal.flush();
  }

  /** The date in the club's time zone. */
  public LocalDate today() {
    return LocalDate.ofInstant(author.clock().instant(), ClubRow.get(club()).timeZone);
  }
}
