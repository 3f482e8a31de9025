package org.faanbook.imports.file;

import org.faanbook.text.Fault;

/** Well above real use, and low enough that the largest sheet is read in a small heap. */
public final class SheetLimits {
  public static final int BYTES = 10 * 1024 * 1024;

  public static final int ROWS = 100_000;
  public static final int COLUMNS = 256;
  public static final int CELLS = 4_000_000;
  public static final int AMOUNTS = 600_000;
  public static final int CHARACTERS = 12_000_000;
  public static final int CELL_CHARACTERS = 32_767;
  public static final int UNPACKED_MEGABYTES = 100;
  public static final int TABS = 200;

  /** The header is looked for in so many rows. They do not count towards {@link #ROWS}. */
  public static final int HEADER_ROWS = 50;

  /** How many rows a guess looks at. */
  public static final int SAMPLE = 200;

  private SheetLimits() {}

  public static void check(long count, int max, String key) {
    if (count > max) {
      throw Fault.TOO_LARGE.because(key, max);
    }
  }
}
