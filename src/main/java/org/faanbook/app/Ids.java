package org.faanbook.app;

/** Recognises ids in text. */
public final class Ids {
  /**
   * A regular expression for an id. {@code UUID.fromString} also takes shortened forms, which no
   * address of ours has.
   */
  public static final String PATTERN = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

  private Ids() {}
}
