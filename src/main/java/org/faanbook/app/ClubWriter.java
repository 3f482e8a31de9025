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
   * Waits for the club's lock, and refuses a closed or lent club. Use cases can call each other,
   * because opening a club that the transaction holds costs nothing.
   */
  public static ClubWriter open(UUID club, Author author) {
    ClubWriter writer = openEvenIfClosed(club, author);
    ClubRow.get(club).requireOpen();
    return writer;
  }

  /**
   * For the few things that a closed club allows: reopening it, erasing, and revoking access. A
   * lent club can be opened too, but takes no event.
   */
  public static ClubWriter openEvenIfClosed(UUID club, Author author) {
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

  /** Keeps free text that projections hold only by its id, such as a note or a reason. */
  public UUID keepRemark(String text) {
    return journal.keep(text, null, true);
  }

  public UUID keepName(UUID player, String name) {
    return journal.keep(name, player, false);
  }

  public void write(Event event) {
    journal.head().requireNotLent();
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
