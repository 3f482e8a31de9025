package org.faanbook.imports.web;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.faanbook.imports.ImportQuery;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.layout.Column;
import org.faanbook.imports.layout.ColumnRole;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.layout.Unused;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.web.Choice;
import org.jspecify.annotations.Nullable;

/**
 * A file as the preview shows it: a choice above each column, and the rows that are not read in
 * grey.
 *
 * @param rows all of a short sheet; of a long one, its ends and the rows that need a look
 */
public record SheetGridModel(List<Head> heads, List<Line> rows) {
  private static final int MAX_CELLS = 4_000;
  private static final int MIN_ROWS = 20;
  private static final int MAX_ROWS = 200;
  private static final int LAST_ROWS = 4;

  /**
   * A column, with what it may be taken for.
   *
   * @param automatic the label of the choice that leaves it to the reader
   * @param asked whether the refusal is about it
   */
  public record Head(
      String letter,
      String automatic,
      List<Choice> choices,
      @Nullable Message unused,
      boolean asked) {}

  /**
   * A row of the file.
   *
   * @param skipped how many rows are not shown between it and the one before
   * @param optional whether it is below the header, so that it may be ticked or not
   */
  public record Line(
      int number,
      int skipped,
      boolean header,
      boolean optional,
      boolean asked,
      @Nullable Message unused,
      List<Cell> cells) {}

  /** What a cell says, and whether its column is read. */
  public record Cell(String text, boolean used) {}

  static SheetGridModel of(
      Findings found,
      List<ColumnRole> roles,
      ImportQuery query,
      @Nullable Refusal refusal,
      Locale locale) {
    Object subject = refusal == null ? "" : subjectOf(refusal.reason());
    Set<Object> notable = new HashSet<>(Set.of(subject));
    found.warnings().forEach(warning -> notable.add(subjectOf(warning)));

    int budget =
        Math.max(MIN_ROWS, Math.min(MAX_ROWS, MAX_CELLS / Math.max(1, found.columns().size())));
    found.unusedRows().keySet().stream().limit(budget).forEach(notable::add);

    int header = Objects.requireNonNullElse(found.headerRow(), 0);
    List<Line> lines = new ArrayList<>();
    int skipped = 0;
    for (int index = 0; index < found.rows().size(); index++) {
      Cells row = found.rows().get(index);
      if (index < budget
          || index >= found.rows().size() - LAST_ROWS
          || row.number() == header
          || notable.contains(row.number())
          || query.row.contains(row.number() + "=used")) {
        List<Cell> cells =
            found.columns().stream()
                .map(
                    column ->
                        new Cell(
                            Refusal.quote(row.get(column.index())),
                            column.role() != ColumnRole.IGNORED))
                .toList();
        lines.add(
            new Line(
                row.number(),
                skipped,
                row.number() == header,
                row.number() > header,
                subject.equals(row.number()),
                label(found.unusedRows().get(row.number())),
                cells));
        skipped = 0;
      } else {
        skipped++;
      }
    }
    return new SheetGridModel(
        found.columns().stream()
            .map(column -> head(column, roles, query, subject, locale))
            .toList(),
        lines);
  }

  private static Head head(
      Column column, List<ColumnRole> roles, ImportQuery query, Object subject, Locale locale) {
    List<Choice> choices = new ArrayList<>();
    for (ColumnRole role : roles) {
      String value = column.letter() + "=" + role.id();
      choices.add(
          new Choice(
              value, Message.of("holds." + role.id()).in(locale), query.column.contains(value)));
    }
    String automatic =
        choices.stream().anyMatch(Choice::chosen)
            ? "import.automatic"
            : "holds." + column.role().id();
    return new Head(
        column.letter(),
        Message.of(automatic).in(locale),
        choices,
        label(column.unused()),
        subject.equals(column.letter()));
  }

  /** A message about a row or a column begins with its number or letter. */
  static Object subjectOf(Message message) {
    return message.arguments().isEmpty() ? "" : message.arguments().get(0);
  }

  private static @Nullable Message label(@Nullable Unused unused) {
    return unused == null ? null : unused.label();
  }
}
