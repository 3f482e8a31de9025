package org.faanbook.imports.layout;

import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.Map;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.DateCells;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/**
 * What the organiser has said about a file. Whatever is null is worked out from the file.
 *
 * @param date for rows without one, and the year for dates without one
 * @param tab of a workbook, from 1
 * @param columns by their index
 * @param rows whether each is read, by its number
 * @param running whether the players' columns hold running totals
 * @param transpose whether rows and columns are exchanged before anything else is read
 * @param start the stack that each player began with, if the amounts are chip counts
 * @param split whether players who share a seat, as in "Ada + Eve", divide its amounts
 */
public record Choices(
    @Nullable Charset encoding,
    DateCells.@Nullable DateOrder dateOrder,
    Amounts.@Nullable DecimalMark decimal,
    @Nullable LocalDate date,
    @Nullable Integer tab,
    @Nullable Integer headerRow,
    Map<Integer, ColumnRole> columns,
    Map<Integer, Boolean> rows,
    @Nullable Boolean running,
    @Nullable Boolean transpose,
    @Nullable Points start,
    @Nullable Boolean split) {
  public static final Choices NONE =
      new Choices(null, null, null, null, null, null, Map.of(), Map.of(), null, null, null, null);
}
