package org.faanbook.postgres;

import java.util.List;

/**
 * An operating system and processor, as Java names them, and the builds of PostgreSQL that run on
 * it.
 */
record Platform(String system, String processor) {
  static Platform current() {
    return new Platform(System.getProperty("os.name"), System.getProperty("os.arch"));
  }

  boolean isWindows() {
    return system.startsWith("Windows");
  }

  private boolean isMac() {
    return system.startsWith("Mac");
  }

  /** The end of the name of the Maven artifact that holds its PostgreSQL. */
  String artifact() {
    if (isWindows()) {
      return "windows-amd64";
    }
    return (isMac() ? "darwin-" : "linux-") + (processor.equals("aarch64") ? "arm64v8" : "amd64");
  }

  /**
   * The files of such artifacts that it can run, best first. Windows on Arm has no build of its
   * own, and emulates x86-64. A Mac's Java may be for the other processor than its PostgreSQL.
   */
  List<String> packedFiles() {
    if (isWindows()) {
      return List.of("postgres-windows-x86_64.txz");
    }
    if (isMac()) {
      return List.of("postgres-darwin-arm_64.txz", "postgres-darwin-x86_64.txz");
    }
    String name = processor.replace("amd64", "x86_64").replace("aarch64", "arm_64");
    return system.equals("Linux") ? List.of("postgres-linux-" + name + ".txz") : List.of();
  }

  @Override
  public String toString() {
    return system + " on " + processor;
  }
}
