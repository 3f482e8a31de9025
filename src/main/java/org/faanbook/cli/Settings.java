package org.faanbook.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;

/** Reads environment variables, for code that runs before Quarkus starts or without it. */
final class Settings {
  private Settings() {}

  static String get(String name) {
    return requireNonNullElse(System.getenv(name), "").strip();
  }

  static String get(String name, String otherwise) {
    return get(name).isEmpty() ? otherwise : get(name);
  }

  /**
   * The default is in the home folder, so that neither a clean build nor a different working folder
   * loses the data.
   */
  static Path dataFolder(boolean demo) {
    String usual =
        Path.of(get("HOME", System.getProperty("user.home")), ".faanbook", demo ? "demo" : "data")
            .toString();
    return Path.of(get("FAANBOOK_DATA_DIR", usual));
  }
}
