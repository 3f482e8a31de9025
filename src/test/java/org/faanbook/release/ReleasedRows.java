package org.faanbook.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.faanbook.testing.Sql;

/**
 * The log and the money tables as a release left them, without any columns that were added later.
 *
 * @param rowsByQuery each table's rows, a line each, by the query that read them
 */
record ReleasedRows(Connection database, Map<String, String> rowsByQuery) {
  private static final List<String> TABLES =
      List.of(
          "event",
          "standing",
          "account",
          "book_line",
          "stated_play",
          "statement_line",
          "planned_transfer");

  /** Call this before the database is migrated. */
  static ReleasedRows in(Connection database) throws SQLException {
    Map<String, String> rows = new LinkedHashMap<>();
    for (String table : TABLES) {
      String columns =
          Sql.run(
              database,
              """
              select string_agg(quote_ident(column_name), ', ') from information_schema.columns
              where table_schema = 'public' and table_name = '%s'"""
                  .formatted(table));
      String query = "select string_agg(row(%s)::text, E'\\n') from %s".formatted(columns, table);
      rows.put(query, Sql.run(database, query));
    }
    assertThat(rows.values()).doesNotContainNull();
    return new ReleasedRows(database, rows);
  }

  void assertUnchanged() throws SQLException {
    for (Map.Entry<String, String> table : rowsByQuery.entrySet()) {
      assertThat(Sql.run(database, table.getKey()).split("\n"))
          .as(table.getKey())
          .containsExactlyInAnyOrder(table.getValue().split("\n"));
    }
  }
}
