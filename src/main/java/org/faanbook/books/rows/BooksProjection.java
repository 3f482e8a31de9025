package org.faanbook.books.rows;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.ledger.BookEvent;
import org.faanbook.projection.Projection;
import org.faanbook.projection.ProjectionStep;

/** Keeps the rows of the treasurer's books. */
@Singleton
final class BooksProjection implements Projection {
  @Override
  public String name() {
    return "books";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of(
        "book_entry",
        "book_line",
        "statement",
        "statement_line",
        "stated_play",
        "planned_transfer");
  }

  @Override
  public void apply(ProjectionStep step) {
    if (step.event() instanceof BookEvent event) {
      BooksUpdater.apply(step.logged(), event);
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    // What was issued is never rewritten. Readers follow the merger instead.
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // A statement that lists the player counts as a use, so the books have no row of theirs.
  }
}
