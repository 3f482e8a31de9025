package org.faanbook.cli;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.stream.Stream;
import org.faanbook.postgres.CannotStart;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.flywaydb.core.api.FlywayException;

/** Reads the command line. Only serving starts Quarkus. */
@QuarkusMain
public final class Faanbook {
  private static final int FAILED = 1;
  private static final int BAD_USAGE = 2;

  private Faanbook() {}

  private interface Command {
    void run() throws IOException, SQLException;
  }

  public static void main(String... arguments) throws IOException {
    boolean hasOperand = arguments.length == 2 && !arguments[1].startsWith("-");
    if (Stream.of(arguments).anyMatch(each -> each.matches("--help|-h"))) {
      Terminal.say(Terminal.help());
      return;
    }
    switch (hasOperand ? arguments[0] + " _" : String.join(" ", arguments)) {
      case "" -> Launch.serve(false);
      case "--demo" -> Launch.serve(true);
      case "score" -> ScoreLines.run(System.in, System.out);
      case "verify _" -> run(() -> FileCommands.verify(Path.of(arguments[1])));
      case "backup" -> run(() -> FileCommands.backUp(datedBackup()));
      case "backup _" -> run(() -> FileCommands.backUp(Path.of(arguments[1])));
      case "restore _" -> run(() -> FileCommands.restore(Path.of(arguments[1])));
      case "reset-password _" -> run(() -> PasswordReset.run(arguments[1]));
      case "help" -> Terminal.say(Terminal.help());
      default -> {
        Terminal.printError(Message.of("command.not-understood", String.join(" ", arguments)));
        Terminal.printError(Terminal.help());
        System.exit(BAD_USAGE);
      }
    }
  }

  private static Path datedBackup() {
    LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
    return Path.of(
        "faanbook-" + DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss").format(now) + ".zip");
  }

  private static void run(Command command) {
    try {
      command.run();
      System.exit(0);
    } catch (Refusal refusal) {
      Terminal.printError(refusal.reason());
    } catch (IOException
        | SQLException
        | CannotStart
        | FlywayException
        | InvalidPathException failure) {
      Terminal.printError(Message.of("command.failed", String.valueOf(failure.getMessage())));
    }
    System.exit(FAILED);
  }
}
