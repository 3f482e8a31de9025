package org.faanbook.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** How an external command ended, and what it printed. */
record CommandResult(int exitCode, String output) {
  private static final int TIMEOUT_MINUTES = 10;
  private static final int NOT_RUN = -1;

  /**
   * Windows ends a program with one of these, and prints nothing, when a library that it needs is
   * missing, too old, or for another processor.
   */
  private static final Set<Integer> UNUSABLE_LIBRARY = Set.of(0xC0000135, 0xC0000139, 0xC000007B);

  static CommandResult run(List<String> command) {
    // Any account may enter the root folder, which is not true of the user's own.
    return run(command, Path.of(System.getProperty("java.home")).getRoot());
  }

  static CommandResult run(List<String> command, Path workingFolder) {
    try {
      // Output goes to a file, because a server that the command leaves running could hold a pipe
      // open for ever.
      Path output = Files.createTempFile("faanbook", ".out");
      try {
        ProcessBuilder builder =
            new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        // The user's own PGPORT or PGDATA is not meant for this server, nor are Faanbook's secrets.
        builder.environment().keySet().removeIf(name -> name.matches("(PG|FAANBOOK_).*"));
        builder.environment().put("LC_ALL", "C");
        if (Platform.current().isWindows()) {
          lendJavasLibraries(builder);
        }
        Process process = builder.directory(workingFolder.toFile()).start();
        process.getOutputStream().close();
        if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
          process.destroyForcibly().waitFor();
        }
        return new CommandResult(
            process.exitValue(), new String(Files.readAllBytes(output), UTF_8).strip());
      } finally {
        output.toFile().delete();
      }
    } catch (IOException notRun) {
      return new CommandResult(NOT_RUN, notRun.toString());
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return new CommandResult(NOT_RUN, "Interrupted");
    }
  }

  /** PostgreSQL needs the Visual C++ runtime, and most builds of Java carry a copy. */
  private static void lendJavasLibraries(ProcessBuilder builder) {
    String libraries = Path.of(System.getProperty("java.home"), "bin").toString();
    String name =
        builder.environment().keySet().stream()
            .filter("PATH"::equalsIgnoreCase)
            .findFirst()
            .orElse("PATH");
    builder.environment().merge(name, libraries, (path, more) -> path + File.pathSeparator + more);
  }

  boolean succeeded() {
    return exitCode == 0;
  }

  /** Says why the command failed, as far as its output and exit code tell. */
  String failure() {
    if (UNUSABLE_LIBRARY.contains(exitCode)) {
      return """
          Windows could not load a library that PostgreSQL needs (exit code 0x%X). Install the \
          Microsoft Visual C++ Redistributable for x64, from \
          https://aka.ms/vs/17/release/vc_redist.x64.exe, and start Faanbook again."""
          .formatted(exitCode);
    }
    return exitCode == NOT_RUN
        ? output
        : (output + "\nThe exit code was " + exitCode + ".").strip();
  }
}
