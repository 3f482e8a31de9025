package org.faanbook.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;

/** Reads a table's rows from the text format of PostgreSQL's COPY. */
final class CopyRows implements Closeable {
  private static final String NULL = "\\N";
  private static final String ESCAPES = "bfnrtv";
  private static final String ESCAPED = "\b\f\n\r\t\013";

  private final BufferedReader lines;
  private final List<String> columns;
  private List<String> cells = List.of();

  CopyRows(InputStream input, List<String> columns) {
    lines = new BufferedReader(new InputStreamReader(input, UTF_8));
    this.columns = columns;
  }

  /** Moves to the next row, and says whether there is one. */
  boolean next() throws IOException {
    String line = lines.readLine();
    cells = line == null ? List.of() : List.of(line.split("\t", -1));
    return line != null;
  }

  boolean isNull(String column) {
    return cells.get(columns.indexOf(column)).equals(NULL);
  }

  UUID id(String column) {
    return UUID.fromString(text(column));
  }

  long number(String column) {
    return Long.parseLong(text(column));
  }

  Instant time(String column) {
    return OffsetDateTime.parse(text(column).replace(' ', 'T')).toInstant();
  }

  String text(String column) {
    String cell = cells.get(columns.indexOf(column));
    StringBuilder text = new StringBuilder(cell.length());
    int from = 0;
    for (int slash = cell.indexOf('\\'); slash >= 0; slash = cell.indexOf('\\', from)) {
      char next = cell.charAt(slash + 1);
      int escape = ESCAPES.indexOf(next);
      text.append(cell, from, slash).append(escape < 0 ? next : ESCAPED.charAt(escape));
      from = slash + 2;
    }
    return text.append(cell, from, cell.length()).toString();
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
