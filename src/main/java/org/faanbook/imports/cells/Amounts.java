package org.faanbook.imports.cells;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.file.Tab;
import org.faanbook.rules.Points;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads numbers as people write them: −32, (32), 32-, 1,024, 12,5, $8. */
public final class Amounts {
  private static final int MAX_LENGTH = 40;
  private static final BigDecimal TOO_LARGE = BigDecimal.TEN.pow(9);
  private static final Pattern WHOLE = Pattern.compile("-?[0-9]{1,9}");
  private static final Pattern DRESS =
      Pattern.compile(
          "(?i)[a-z]{0,3}\\p{Sc}|hkd|usd|cad|aud|sgd|twd|ntd|mop|rmb|cny|eur|gbp|points?|pts?|faa?n|[分番元蚊]");
  private static final Pattern ACCOUNTING_ZERO =
      Pattern.compile("[A-Z]{0,3}\\p{Sc} ?\\p{Pd}+|\\p{Pd}+ ?\\p{Sc}");
  private static final Pattern CHINESE_FAAN = Pattern.compile("(十)?([一二三四五六七八九])?番?");

  /** Nobody types so many decimal places, so a number that has them came from a formula. */
  private static final int FORMULA_PLACES = 5;

  private static final Pattern SIGNED =
      Pattern.compile("(?:[+]|(-))? ?([0-9.,][0-9.,' ]*?)(?:[eE]([+-]?[0-9]{1,2}))? ?(-)?");
  private static final Pattern GROUPED =
      Pattern.compile("([1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\\2[0-9]{3})*)(?:(?!\\2)[.,]([0-9]+))?");
  private static final Pattern UNGROUPED =
      Pattern.compile("([0-9]+|(?=[.,][0-9]))(?:[.,]([0-9]*))?");

  /** A thousand and something, or one and a bit. */
  private static final Pattern EITHER_WAY =
      Pattern.compile("[^0-9.,]*[1-9][0-9]{0,2}([.,])[0-9]{3}[^0-9.,eE]*");

  private static final Pattern TELLING = Pattern.compile(".*[0-9]([.,])[0-9]{1,2}[^0-9]*");

  /** The decimal mark, or 0 where nothing tells. */
  private final char mark;

  private final boolean commasGroup;
  private final int roundedFromPlaces;

  /** How to read 1.250. */
  public enum DecimalMark implements Coded {
    POINT,
    COMMA
  }

  public Amounts(Tab tab, @Nullable DecimalMark chosen) {
    if (tab.isFromWorkbook()) {
      mark = '.';
    } else if (chosen != null) {
      mark = chosen == DecimalMark.POINT ? '.' : ',';
    } else {
      List<String> marks =
          tab.rows().stream()
              .flatMap(Cells::stream)
              .filter(
                  cell -> cell.length() <= MAX_LENGTH && (cell.contains(".") || cell.contains(",")))
              .map(TELLING::matcher)
              .filter(cell -> cell.matches() && isNumber(cell.group()))
              .map(cell -> cell.group(1))
              .distinct()
              .limit(2)
              .toList();
      mark = marks.size() == 1 ? marks.get(0).charAt(0) : '\0';
    }
    // Points have at most two decimal places, so only semicolons cast doubt on 1,024.
    commasGroup = tab.separator() != ';';
    roundedFromPlaces = tab.isFromWorkbook() ? 3 : FORMULA_PLACES;
  }

  public static boolean isNumber(String cell) {
    return parse(cell, '\0') != null;
  }

  public static boolean isNegative(String cell) {
    BigDecimal number = parse(cell, '\0');
    return number != null && number.signum() < 0;
  }

  /** In hundredths, for guessing: whatever is no amount counts as nothing. */
  public long roughly(String cell) {
    BigDecimal number = parse(cell, mark);
    return number == null || number.abs().compareTo(TOO_LARGE) >= 0
        ? 0
        : number.movePointRight(2).setScale(0, RoundingMode.HALF_UP).longValue();
  }

  /** Whether {@link #exactly} rounds a cell to the two decimal places that a spreadsheet shows. */
  public boolean isRounded(String cell) {
    BigDecimal number = parse(cell, mark);
    return number != null && number.stripTrailingZeros().scale() >= roundedFromPlaces;
  }

  /** A whole number of faan, in figures or as in 三番, or null. */
  public @Nullable Integer faan(String cell) {
    Matcher words = CHINESE_FAAN.matcher(cell.replaceAll("[兩两]", "二"));
    if (words.matches() && (words.group(1) != null || words.group(2) != null)) {
      return (words.group(1) == null ? 0 : 10)
          + (words.group(2) == null ? 0 : 1 + "一二三四五六七八九".indexOf(words.group(2)));
    } else if (Vocabulary.says(cell, "no-faan")) {
      return 0;
    }
    long hundredths = roughly(cell);
    return isNumber(cell) && hundredths >= 0 && hundredths % 100 == 0
        ? (int) (hundredths / 100)
        : null;
  }

  /** A cell's amount, or a refusal that names the cell. */
  public Points exactly(Cells row, int column) {
    String cell = row.get(column);
    BigDecimal number = parse(cell, mark);
    if (number == null) {
      throw Fault.UNREADABLE_SHEET.because(
          "reading.not-a-number", row.number(), row.at(column), Refusal.quote(cell));
    }
    Matcher doubtful = EITHER_WAY.matcher(cell);
    if (mark == 0 && doubtful.matches() && !(commasGroup && doubtful.group(1).equals(","))) {
      throw Fault.AMBIGUOUS_SHEET.at(
          "decimal", "reading.which-decimal", row.number(), Refusal.quote(cell));
    }
    if (number.abs().compareTo(TOO_LARGE) >= 0
        || (number.stripTrailingZeros().scale() > 2 && !isRounded(cell))) {
      throw Fault.UNREADABLE_SHEET.because(
          "reading.not-points", row.number(), row.at(column), Refusal.quote(cell));
    }
    return Points.of(number.setScale(2, RoundingMode.HALF_UP));
  }

  private static @Nullable BigDecimal parse(String cell, char mark) {
    if (cell.isEmpty() || cell.length() > MAX_LENGTH) {
      return null;
    } else if (cell.chars().noneMatch(Character::isDigit)) {
      return ACCOUNTING_ZERO.matcher(cell).matches() ? BigDecimal.ZERO : null;
    } else if (WHOLE.matcher(cell).matches()) {
      return new BigDecimal(cell);
    }
    String text =
        DRESS
            .matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC))
            .replaceAll("")
            .replaceAll("[\\p{Pd}−]", "-")
            .strip();
    Matcher signed = SIGNED.matcher(text.replaceFirst("^\\((.*)\\)$", "-$1"));
    if (!signed.matches() || (signed.group(1) != null && signed.group(4) != null)) {
      return null;
    }
    BigDecimal size = unsigned(signed.group(2), signed.group(3), mark);
    return size == null || (signed.group(1) == null && signed.group(4) == null)
        ? size
        : size.negate();
  }

  private static @Nullable BigDecimal unsigned(
      String digits, @Nullable String exponent, char mark) {
    Matcher grouped = GROUPED.matcher(digits);
    if (exponent == null && grouped.matches() && grouped.group(2).charAt(0) != mark) {
      return new BigDecimal(
          grouped.group(1).replace(grouped.group(2), "")
              + "."
              + Objects.toString(grouped.group(3), ""));
    }
    return UNGROUPED.matcher(digits).matches()
        ? new BigDecimal(digits.replace(',', '.') + "e" + Objects.toString(exponent, "0"))
        : null;
  }
}
