package org.faanbook.text;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The languages that Faanbook speaks. */
public enum Language {
  ENGLISH(Locale.ENGLISH),
  CHINESE(Locale.forLanguageTag("zh-HK"));

  private final Locale locale;

  Language(Locale locale) {
    this.locale = locale;
  }

  /**
   * Returns the first supported language in a list such as an {@code Accept-Language} header. Every
   * kind of Chinese maps to Hong Kong Chinese.
   */
  public static Optional<Language> preferred(@Nullable String ranges) {
    try {
      for (Locale.LanguageRange range :
          Locale.LanguageRange.parse(requireNonNullElse(ranges, ""))) {
        if (range.getWeight() > 0 && range.getRange().matches("(en|zh|yue)(-.*)?")) {
          return Optional.of(range.getRange().startsWith("en") ? ENGLISH : CHINESE);
        }
      }
      return Optional.empty();
    } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
      return Optional.empty();
    }
  }

  public Locale locale() {
    return locale;
  }

  public String tag() {
    return locale.toLanguageTag();
  }

  public Language other() {
    return this == ENGLISH ? CHINESE : ENGLISH;
  }
}
