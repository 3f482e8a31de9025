package org.faanbook.spreadsheet;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.faanbook.app.ReadTransaction;
import org.faanbook.text.Message;

/**
 * One table of an export: its title, its columns and its rows.
 *
 * @param batches the rows, fetched one batch at a time as they are written, so that a table of any
 *     length takes little memory
 */
public record Grid(Message title, List<Column> columns, List<Supplier<List<List<Value>>>> batches) {
  /** A heading, and how many characters wide its column is in a workbook. */
  public record Column(Message heading, int width) {
    public static Column narrow(String key) {
      return new Column(Message.of(key), 15);
    }

    public static Column wide(String key) {
      return new Column(Message.of(key), 26);
    }
  }

  public static Grid of(String titleKey, List<Column> columns, List<List<Value>> rows) {
    return new Grid(Message.of(titleKey), columns, List.of(() -> rows));
  }

  /** Each part is read in a snapshot of its own, so that a slow download holds no connection. */
  public static <T> Grid batched(
      String titleKey, List<Column> columns, List<T> parts, Function<T, List<List<Value>>> rows) {
    return new Grid(
        Message.of(titleKey),
        columns,
        parts.stream()
            .<Supplier<List<List<Value>>>>map(
                part -> () -> ReadTransaction.read(() -> rows.apply(part)))
            .toList());
  }
}
