package org.faanbook.books;

import jakarta.ws.rs.DefaultValue;
import java.util.List;
import java.util.UUID;
import org.faanbook.app.QueryValues;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.projection.NotFound;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * The query parameters of the books, for the pages, the API and the exports alike. A blank one is
 * left out.
 */
public class BooksQuery {
  @RestQuery
  @DefaultValue("")
  public String treasurer = "";

  @RestQuery
  @DefaultValue("")
  public String keepIssued = "";

  @RestQuery
  @DefaultValue("")
  public String statement = "";

  /** A player, or the club's id for its own account. */
  public @Nullable UUID treasurer(UUID club) {
    return QueryValues.id("treasurer", treasurer)
        .map(id -> Accounts.named(club, "treasurer", id))
        .orElse(null);
  }

  public @Nullable StatementRow statement(UUID club) {
    StatementRow row = QueryValues.id("statement", statement).map(StatementRow::get).orElse(null);
    if (row != null && !row.clubId.equals(club)) {
      throw NotFound.error();
    }
    return row;
  }

  /** The one that is named, or else all that stand, oldest first. */
  public List<StatementRow> statements(UUID club) {
    StatementRow named = statement(club);
    return named == null ? StatementRow.standing(club) : List.of(named);
  }

  /** A plan for every balance, or else what statements still ask for and a plan for the rest. */
  public WhoPaysWhom plan(UUID club) {
    if (!keepIssued.matches("|true|false")) {
      throw Fault.BAD_FIELD.at(
          "keepIssued", "request.bad-field", "keepIssued", Message.of("wanted.flag"));
    }
    return WhoPaysWhom.of(club, Outstanding.in(club), keepIssued.equals("true"), treasurer(club));
  }
}
