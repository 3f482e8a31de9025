package org.faanbook.backup;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.faanbook.text.Fault;

/** Asks the database what tables it has, so that a backup can leave none out. */
record Schema(Connection database) {
  record Table(String name, List<String> columns) {
    String withColumns() {
      return quoted(name)
          + columns.stream().map(Schema::quoted).collect(Collectors.joining(", ", " (", ")"));
    }

    /** The source for COPY TO. Events go in order, so that checking their chain needs no memory. */
    String inOrder() {
      return name.equals("event")
          ? columns.stream()
              .map(Schema::quoted)
              .collect(Collectors.joining(", ", "(select ", " from event order by club_id, seq)"))
          : withColumns();
    }
  }

  /** The last migration that was run. */
  Optional<String> version() throws SQLException {
    return strings("select 1 where to_regclass('flyway_schema_history') is not null").isEmpty()
        ? Optional.empty()
        : strings(
                "select version from flyway_schema_history where success order by installed_rank desc")
            .stream()
            .findFirst();
  }

  /**
   * Lists the tables, each after those that its foreign keys refer to, so that they can be restored
   * in this order.
   */
  List<Table> tables() throws SQLException {
    List<Table> tables = new ArrayList<>();
    for (String name :
        strings(
            """
        with recursive reached (id, depth) as (
          select oid, 0 from pg_class
          where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())
            and relname <> 'flyway_schema_history'
          union
          select conrelid, depth + 1 from reached join pg_constraint on confrelid = id and conrelid <> id
          where depth < 20)
        select relname from reached join pg_class on oid = id group by relname order by max(depth), relname""")) {
      tables.add(
          new Table(
              name,
              strings(
                  """
          select column_name from information_schema.columns
          where table_schema = current_schema() and table_name = ? and is_generated = 'NEVER'
          order by column_name collate "C"
          """,
                  name)));
    }
    return tables;
  }

  /**
   * Locks the installation, and refuses it if it has a club or an account. Then deletes the rows
   * that an unused one can have, such as the link for the first administrator.
   */
  void lockIfUnused() throws SQLException {
    try (Statement statement = database.createStatement()) {
      statement.execute("lock table log_head, person in exclusive mode");
      if (isUsed()) {
        throw Fault.ALREADY_EXISTS.because("backup.not-empty");
      }
      List<Table> tables = tables();
      Collections.reverse(tables);
      for (Table table : tables) {
        // The log refuses every delete, and has no events while it has no head.
        if (!table.name().equals("event")) {
          statement.execute("delete from " + quoted(table.name()));
        }
      }
    }
  }

  /** Whether the installation has a club or an account. */
  boolean isUsed() throws SQLException {
    // A first start that was killed may not have made both tables.
    return strings("select 1 where to_regclass('person') is null").isEmpty()
        && !strings("select 1 from log_head union select 1 from person").isEmpty();
  }

  private List<String> strings(String query, String... parameters) throws SQLException {
    try (PreparedStatement statement = database.prepareStatement(query)) {
      for (int index = 0; index < parameters.length; index++) {
        statement.setString(index + 1, parameters[index]);
      }
      List<String> found = new ArrayList<>();
      try (ResultSet rows = statement.executeQuery()) {
        while (rows.next()) {
          found.add(rows.getString(1));
        }
      }
      return found;
    }
  }

  private static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }
}
