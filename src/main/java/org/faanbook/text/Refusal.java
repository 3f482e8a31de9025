package org.faanbook.text;

import java.util.function.Supplier;

/**
 * The exception that turns a request down and says why. When one is thrown, nothing has been
 * recorded.
 */
public class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int MAX_QUOTE_LENGTH = 40;

  private final Fault fault;
  private final String field;
  private final transient Message reason;

  /** The field is a path into the request, such as {@code hand.melds[0]}, or empty. */
  public Refusal(Fault fault, String field, Message reason) {
    // A refusal is an answer, not a bug, so it needs no stack trace.
    super(null, null, false, false);
    this.fault = fault;
    this.field = field;
    this.reason = reason;
  }

  public Fault fault() {
    return fault;
  }

  public String field() {
    return field;
  }

  public Message reason() {
    return reason;
  }

  @Override
  public String getMessage() {
    return reason.inEnglish();
  }

  /**
   * Runs work on one part of a request. If it is refused, the part's name is put in front of the
   * refusal's field, to give the full path.
   */
  public static <T> T within(String part, Supplier<T> work) {
    try {
      return work.get();
    } catch (Refusal refusal) {
      if (part.isEmpty()) {
        throw refusal;
      }
      String path = refusal.field.isEmpty() ? part : part + "." + refusal.field;
      throw new Refusal(refusal.fault, path, refusal.reason);
    }
  }

  /** Shortens bad input and makes it printable, so that an error message can quote it. */
  public static String quote(String input) {
    StringBuilder quote = new StringBuilder();
    input
        .codePoints()
        .limit(MAX_QUOTE_LENGTH)
        .map(each -> TypedText.isPrintable(each) ? each : '\uFFFD')
        .forEach(quote::appendCodePoint);
    return quote.length() < input.length() ? quote + "…" : quote.toString();
  }
}
