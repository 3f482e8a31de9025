package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.Panache;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.hibernate.engine.spi.EntityKey;

/**
 * Plain SQL in the present transaction, for rows that come by the hundred thousand. Unlike a query
 * through Hibernate it flushes nothing, so it does not see changes to rows that are still loaded.
 */
public final class Sql {
  private static final Map<Class<?>, String> ARRAY_TYPES =
      Map.of(
          UUID.class,
          "uuid",
          Integer.class,
          "int4",
          Long.class,
          "int8",
          BigDecimal.class,
          "numeric",
          String.class,
          "text");

  private Sql() {}

  /** Makes a value from the row at which a result stands. */
  public interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** A parameter may be an array of ids, integers, decimals or texts, for {@code unnest}. */
  public static void update(String sql, Object... parameters) {
    Panache.getSession()
        .doWork(
            connection -> {
              try (PreparedStatement statement = connection.prepareStatement(sql)) {
                bind(statement, parameters);
                statement.executeUpdate();
              }
            });
  }

  public static <T> List<T> list(String sql, RowReader<T> reader, Object... parameters) {
    return Panache.getSession()
        .doReturningWork(
            connection -> {
              try (PreparedStatement statement = connection.prepareStatement(sql)) {
                bind(statement, parameters);
                List<T> values = new ArrayList<>();
                try (ResultSet rows = statement.executeQuery()) {
                  while (rows.next()) {
                    values.add(reader.read(rows));
                  }
                }
                return values;
              }
            });
  }

  /**
   * Call this before a transaction that adds very many rows. The planner goes by the tables' sizes
   * before it, and would scan them whole as they grow.
   */
  public static void preferIndexes() {
    update("set local enable_seqscan = off");
    update("discard plans");
  }

  /** A loaded row may have changes that the database lacks, and would overwrite a statement's. */
  static boolean hasLoaded(Class<?>... types) {
    List<String> names = Stream.of(types).map(Class::getName).toList();
    return Panache.getSession().getStatistics().getEntityKeys().stream()
        .anyMatch(key -> names.contains(((EntityKey) key).getEntityName()));
  }

  private static void bind(PreparedStatement statement, Object... parameters) throws SQLException {
    for (int index = 0; index < parameters.length; index++) {
      Object value = parameters[index];
      if (value instanceof Object[] array) {
        String type = ARRAY_TYPES.get(array.getClass().getComponentType());
        statement.setArray(index + 1, statement.getConnection().createArrayOf(type, array));
      } else if (value instanceof Instant instant) {
        statement.setObject(index + 1, instant.atOffset(ZoneOffset.UTC));
      } else {
        statement.setObject(index + 1, value);
      }
    }
  }
}
