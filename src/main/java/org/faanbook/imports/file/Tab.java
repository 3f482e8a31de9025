package org.faanbook.imports.file;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/** The rows of a text file, or of one tab of a workbook, without blank ones or stray characters. */
public final class Tab {
  private static final Pattern PLAIN = Pattern.compile("[!-~]*");
  private static final Pattern UNSEEN =
      Pattern.compile(
          "\\e\\[[0-9;]{0,20}m|[\\x00\\x1A\\x{200B}\\x{200E}\\x{200F}\\x{FEFF}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

  private final List<Cells> rows = new ArrayList<>();
  private final String name;
  private final char separator;
  private int width;
  private long characters;

  // Only a workbook has these.
  final List<Integer> hiddenRows = new ArrayList<>();
  final List<Merge> merges = new ArrayList<>();
  int dayShift;

  /** Cells of one column that are merged down several rows. Only the first holds the text. */
  public record Merge(int column, int firstRow, int lastRow) {}

  /** A workbook's tab has no separator. */
  Tab(String name, char separator) {
    this.name = name;
    this.separator = separator;
  }

  void add(int number, List<String> written) {
    List<String> cells = new ArrayList<>(written.size());
    int filled = 0;
    for (String cell : written) {
      characters += cell.length();
      SheetLimits.check(characters, SheetLimits.CHARACTERS, "reading.too-much-text");
      String text = clean(cell);
      cells.add(text);
      filled = text.isEmpty() ? filled : cells.size();
    }
    if (filled == 0) {
      return;
    }
    width = Math.max(width, filled);
    SheetLimits.check(width, SheetLimits.COLUMNS, "reading.too-many-columns");
    SheetLimits.check(
        rows.size() - SheetLimits.HEADER_ROWS, SheetLimits.ROWS, "reading.too-many-rows");
    SheetLimits.check((long) rows.size() * width, SheetLimits.CELLS, "reading.too-many-cells");
    rows.add(new Cells(number, cells.subList(0, filled)));
  }

  public List<Cells> rows() {
    return rows;
  }

  public int width() {
    return width;
  }

  public String name() {
    return name;
  }

  public char separator() {
    return separator;
  }

  public boolean isFromWorkbook() {
    return separator == 0;
  }

  /** The numbers of the rows that hold something but are hidden. */
  public List<Integer> hiddenRows() {
    return hiddenRows;
  }

  public List<Merge> merges() {
    return merges;
  }

  /** The days to add to a date's serial number, because some workbooks count from 1904. */
  public int dayShift() {
    return dayShift;
  }

  /** Whether it is short enough for each of its rows to become a column. */
  public boolean canTranspose() {
    return !rows.isEmpty() && rows.get(rows.size() - 1).number() <= SheetLimits.COLUMNS;
  }

  /** The same cells with rows and columns exchanged, so that C2 becomes B3. */
  public Tab transposed() {
    Tab turned = new Tab(name, separator);
    turned.dayShift = dayShift;
    for (int column = 0; column < width; column++) {
      List<String> cells = new ArrayList<>();
      for (Cells row : rows) {
        SheetLimits.check(row.number(), SheetLimits.COLUMNS, "reading.too-many-columns");
        cells.addAll(Collections.nCopies(Math.max(0, row.number() - 1 - cells.size()), ""));
        cells.add(row.get(column));
      }
      turned.add(column + 1, cells);
    }
    return turned;
  }

  /**
   * The same for the same cells, however they were saved. Past imports are known by it, so the text
   * that a file's cells are read as must never change.
   */
  public String digest() {
    MessageDigest digest = DigestUtils.getSha256Digest();
    rows.forEach(
        row ->
            digest.update(
                row.stream()
                    .collect(Collectors.joining("\t", "", "\n"))
                    .getBytes(StandardCharsets.UTF_8)));
    return HexFormat.of().formatHex(digest.digest());
  }

  static String clean(String cell) {
    if (PLAIN.matcher(cell).matches()) {
      return cell;
    }
    return Normalizer.normalize(
        SPACES.matcher(UNSEEN.matcher(cell).replaceAll("")).replaceAll(" ").strip(),
        Normalizer.Form.NFC);
  }
}
