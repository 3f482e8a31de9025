package org.faanbook.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Whether an external command succeeded, and what it printed. */
record CommandResult(boolean succeeded, String output) {
  private static final int TIMEOUT_MINUTES = 10;

  static CommandResult run(List<String> command) {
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
        builder.directory(output.getRoot().toFile());
        Process process = builder.start();
        process.getOutputStream().close();
        if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
          process.destroyForcibly().waitFor();
        }
        return new CommandResult(
            process.exitValue() == 0, new String(Files.readAllBytes(output), UTF_8).strip());
      } finally {
        output.toFile().delete();
      }
    } catch (IOException notRun) {
      return new CommandResult(false, notRun.toString());
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return new CommandResult(false, "Interrupted");
    }
  }
}
