package org.faanbook.spreadsheet;

import java.util.regex.Pattern;

/**
 * CSV has no types, so an apostrophe goes before text that a spreadsheet would take for something
 * else.
 */
public final class TextCell {
  private static final String FORMULA = "[=+\\-@＝＋－＠].*";
  private static final String NUMBER_OR_DATE = "[$(.]*\\p{Nd}[\\p{Nd}\\s.,:/%)eE+\\-]*";
  private static final String CONSTANT = "true|false|#[a-z0-9/]+[!?]?";

  // Text that already has leading apostrophes gets one more, so that an import can always remove
  // exactly one.
  private static final Pattern NEEDS_APOSTROPHE =
      Pattern.compile(
          "'*[\\s\\p{Z}\\p{Cf}]*(" + String.join("|", FORMULA, NUMBER_OR_DATE, CONSTANT) + ")",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private TextCell() {}

  public static String of(String text) {
    return NEEDS_APOSTROPHE.matcher(text).matches() ? "'" + text : text;
  }
}
