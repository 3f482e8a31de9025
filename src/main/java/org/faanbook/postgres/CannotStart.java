package org.faanbook.postgres;

import java.nio.file.Path;

/**
 * Thrown when the database cannot be started. Its message tells whoever runs Faanbook what to fix.
 */
public sealed class CannotStart extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CannotStart(String message) {
    super(message);
  }

  CannotStart(String message, Throwable cause) {
    super(message + " (" + cause + ")", cause);
  }

  /** Another Faanbook is running on the data folder. */
  public static final class InUse extends CannotStart {
    private static final long serialVersionUID = 1L;

    InUse(Path folder) {
      super("Another Faanbook is already using " + folder + ". Stop it, or set FAANBOOK_DATA_DIR.");
    }
  }
}
