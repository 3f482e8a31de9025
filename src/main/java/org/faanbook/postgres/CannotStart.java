package org.faanbook.postgres;

/**
 * Thrown when the database cannot be started. Its message tells whoever runs Faanbook what to fix.
 */
public final class CannotStart extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CannotStart(String message) {
    super(message);
  }

  CannotStart(String message, Throwable cause) {
    super(message + " (" + cause + ")", cause);
  }
}
