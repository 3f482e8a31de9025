package org.faanbook.imports.layout;

import org.faanbook.imports.file.Cells;
import org.jspecify.annotations.Nullable;

/**
 * One column of a sheet, as it is understood.
 *
 * @param unused why it is ignored; null if it is read or holds nothing
 */
public record Column(int index, String heading, ColumnRole role, @Nullable Unused unused) {
  /** As a spreadsheet shows it. */
  public String letter() {
    return Cells.letter(index);
  }

  String in(Cells row) {
    return row.get(index);
  }
}
