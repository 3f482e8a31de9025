package org.faanbook.spreadsheet;

import java.util.regex.Pattern;

/**
 * CSV has no types, so an apostrophe goes before text that a spreadsheet would take for something
 * else.
 */
public final class TextCell {
  private static final String FORMULA = "[=+\\-@＝＋－＠].*";
  private static final String NUMBER_OR_DATE = "[$(.]*\\p{Nd}[\\p{Nd}\\s.,:/%)eE+\\-]*";
  private static final String MONTH =
      "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";

  /** Such as "March 2026", "3-Mar", "7 pm" or "2026年3月". */
  private static final String DATE_IN_WORDS =
      "(?=.*\\p{Nd})(?=.*[a-z年月日時时])(?:[\\p{Nd}\\s.,:/\\-年月日時时分秒]|[上下]午|[ap]m|" + MONTH + ")++";

  private static final String CONSTANT = "true|false|#[a-z0-9/]+[!?]?";

  // Text that already has leading apostrophes gets one more, so that an import can always remove
  // exactly one.
  private static final Pattern NEEDS_APOSTROPHE =
      Pattern.compile(
          "'*[\\s\\p{Z}\\p{Cf}]*("
              + String.join("|", FORMULA, NUMBER_OR_DATE, DATE_IN_WORDS, CONSTANT)
              + ")",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private TextCell() {}

  public static String of(String text) {
    return NEEDS_APOSTROPHE.matcher(text).matches() ? "'" + text : text;
  }
}
