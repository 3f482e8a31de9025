package org.faanbook.rules;

import org.faanbook.text.Coded;

/**
 * A footnote on a preset's value that the preset's source text does not state. It says how far the
 * value can be trusted.
 */
public enum Mark implements Coded {
  /** The value is reported by projects whose authors read the full original. */
  REPORTED("†"),
  /** No source gives the value, so it is assumed. */
  ASSUMED("°");

  private final String sign;

  Mark(String sign) {
    this.sign = sign;
  }

  public String sign() {
    return sign;
  }
}
