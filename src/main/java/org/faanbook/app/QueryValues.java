package org.faanbook.app;

import java.time.DateTimeException;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/** Reads the values of query parameters. */
public final class QueryValues {
  private QueryValues() {}

  /**
   * Parses a parameter, or returns empty if it is blank. An unreadable value is refused with the
   * message {@code wantedKey}, which says what was expected.
   */
  public static <T> Optional<T> read(
      String field, String text, String wantedKey, Function<String, T> parse) {
    try {
      return text.isEmpty() ? Optional.empty() : Optional.of(parse.apply(text));
    } catch (IllegalArgumentException | DateTimeException unreadable) {
      throw Fault.BAD_FIELD.at(field, "request.bad-field", field, Message.of(wantedKey));
    }
  }

  /** Only true and false are accepted, so that a mistyped flag is never taken for false. */
  public static boolean flag(String field, @Nullable String text) {
    if (text != null && !text.matches("true|false")) {
      throw Fault.BAD_FIELD.at(field, "request.bad-field", field, Message.of("wanted.flag"));
    }
    return "true".equals(text);
  }

  public static Optional<UUID> id(String field, String text) {
    return read(field, text, "wanted.id", UUID::fromString);
  }
}
