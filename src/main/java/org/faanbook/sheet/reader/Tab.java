package org.faanbook.sheet.reader;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;

/** The rows of a text file, or of one tab of a workbook, without blank ones or stray characters. */
final class Tab {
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

  List<Cells> rows() {
    return rows;
  }

  int width() {
    return width;
  }

  String name() {
    return name;
  }

  char separator() {
    return separator;
  }

  boolean isFromWorkbook() {
    return separator == 0;
  }

  /** The same for the same cells, however they were saved. */
  String digest() {
    MessageDigest digest = DigestUtils.getSha256Digest();
    rows.forEach(
        row ->
            digest.update(
                row.stream()
                    .collect(Collectors.joining("\t", "", "\n"))
                    .getBytes(StandardCharsets.UTF_8)));
    return Hex.encodeHexString(digest.digest());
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
