package org.faanbook.imports.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.faanbook.imports.file.Cells;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * What has been understood of a file so far. A preview shows it even where the reading then stops.
 */
public final class Findings {
  private static final int MAX_WARNINGS = 100;

  private final List<Message> warnings = new ArrayList<>();
  private int unlisted;

  final SortedMap<Integer, Unused> unusedRows = new TreeMap<>();
  @Nullable String encoding;
  List<String> tabs = List.of();
  @Nullable Integer tab;
  @Nullable Mapping mapping;

  public void warn(String key, Object... arguments) {
    if (warnings.size() < MAX_WARNINGS) {
      warnings.add(Message.of(key, arguments));
    } else {
      unlisted++;
    }
  }

  public List<Message> warnings() {
    return unlisted == 0
        ? List.copyOf(warnings)
        : Stream.concat(warnings.stream(), Stream.of(Message.of("reading.more-warnings", unlisted)))
            .toList();
  }

  /** Null for a workbook. */
  public @Nullable String encoding() {
    return encoding;
  }

  public List<String> tabs() {
    return tabs;
  }

  public @Nullable Integer tab() {
    return tab;
  }

  public @Nullable Integer headerRow() {
    return mapping == null || mapping.header.number() == 0 ? null : mapping.header.number();
  }

  public List<Column> columns() {
    return mapping == null ? List.of() : mapping.columns;
  }

  /** Whether rows and columns were exchanged. Every row and column here is named as it then is. */
  public boolean transposed() {
    return mapping != null && mapping.transposed;
  }

  /** The rows that are not blank. */
  public List<Cells> rows() {
    return mapping == null ? List.of() : mapping.tab.rows();
  }

  /** The rows that hold something and were not read, by their numbers. */
  public SortedMap<Integer, Unused> unusedRows() {
    return unusedRows;
  }
}
