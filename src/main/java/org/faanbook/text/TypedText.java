package org.faanbook.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * Checks the names and reasons that people type. Printable text is kept as it was typed, apart from
 * surrounding spaces.
 */
public final class TypedText {
  public static final int LONGEST_NAME = 100;
  public static final int LONGEST_REASON = 500;

  private TypedText() {}

  public static String name(String field, String typed) {
    return check(field, typed, LONGEST_NAME);
  }

  /** A reason is shown on one line, so its line breaks and tabs become spaces. */
  public static String reason(String field, String typed) {
    return check(field, typed.replaceAll("[\\r\\n\\t]+", " "), LONGEST_REASON);
  }

  /**
   * Returns what is left of a name without its case, width, spaces and invisible characters. Names
   * with the same key read as the same name.
   */
  public static String nameKey(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s\\p{Z}\\p{Cf}]", "")
        .replaceAll("[‘’ʼ`]", "'")
        .replaceAll("\\p{Pd}", "-");
  }

  private static String check(String field, String typed, int longest) {
    String text = typed.strip();
    OptionalInt unprintable = text.codePoints().filter(each -> !isPrintable(each)).findFirst();
    if (unprintable.isPresent()) {
      String codePoint = String.format(Locale.ROOT, "U+%04X", unprintable.getAsInt());
      throw Fault.BAD_VALUE.at(field, "text.unprintable", field, codePoint);
    }
    if (text.codePoints().allMatch(TypedText::isInvisible)) {
      throw Fault.BAD_VALUE.at(field, "text.blank", field);
    }
    int length = text.codePointCount(0, text.length());
    if (length > longest) {
      throw Fault.BAD_VALUE.at(field, "text.too-long", field, length, longest);
    }
    return text;
  }

  static boolean isPrintable(int codePoint) {
    // Unicode direction controls are refused, because they would reverse the words and figures
    // shown after a name.
    boolean directionControl =
        (codePoint >= 0x202A && codePoint <= 0x202E)
            || (codePoint >= 0x2066 && codePoint <= 0x2069);
    int type = Character.getType(codePoint);
    return !directionControl && type != Character.CONTROL && type != Character.SURROGATE;
  }

  private static boolean isInvisible(int codePoint) {
    return Character.isSpaceChar(codePoint) || Character.getType(codePoint) == Character.FORMAT;
  }
}
