package org.faanbook.cli;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.faanbook.postgres.CannotStart;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/** The commands, which help.properties describes. Only serving starts Quarkus. */
@QuarkusMain
@Command(name = "faanbook")
public final class Faanbook implements Runnable {
  @Option(names = "--demo")
  boolean demo;

  @Option(names = "--open")
  boolean open;

  @Option(names = "--version", versionHelp = true)
  boolean version;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT)
  boolean help;

  private Faanbook() {}

  public static void main(String... arguments) {
    System.exit(commandLine().execute(arguments));
  }

  static CommandLine commandLine() {
    return Usage.describe(new CommandLine(new Faanbook()))
        // A login or a file may begin with @, which would otherwise name a file of arguments.
        .setExpandAtFiles(false)
        .setExecutionStrategy(Faanbook::execute)
        .setParameterExceptionHandler(Faanbook::notUnderstood)
        .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure));
  }

  @Override
  public void run() {
    Launch.serve(demo, open);
  }

  @Command
  void score() throws IOException {
    ScoreLines.run(System.in, System.out);
  }

  @Command
  void verify(@Parameters(paramLabel = "FILE") String file) throws IOException {
    FileCommands.verify(Path.of(file));
  }

  @Command
  void backup(@Parameters(paramLabel = "FILE", arity = "0..1") @Nullable String file)
      throws IOException, SQLException {
    FileCommands.backUp(Path.of(file == null ? datedBackup() : file));
  }

  @Command
  void restore(@Parameters(paramLabel = "FILE") String file) throws IOException, SQLException {
    FileCommands.restore(Path.of(file));
  }

  @Command(name = "reset-password")
  void resetPassword(@Parameters(paramLabel = "NAME") String name)
      throws IOException, SQLException {
    PasswordReset.run(name);
  }

  @Command(name = "help", hidden = true)
  void showHelp() {
    commandLine().usage(Terminal.out());
  }

  private static String datedBackup() {
    LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
    return "faanbook-" + DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss").format(now) + ".zip";
  }

  /** Refuses {@code --demo backup}, which would seem to act on the demo and would not. */
  private static int execute(ParseResult parsed) {
    if (parsed.hasSubcommand()
        && (parsed.hasMatchedOption("--demo") || parsed.hasMatchedOption("--open"))) {
      throw new ParameterException(parsed.commandSpec().commandLine(), "An option of serving");
    }
    return new RunLast().execute(parsed);
  }

  private static int notUnderstood(ParameterException mistake, String[] arguments) {
    Terminal.printError(Message.of("command.not-understood", String.join(" ", arguments)));
    CommandLine command = mistake.getCommandLine();
    command.usage(command.getErr());
    return ExitCode.USAGE;
  }

  private static int failed(Exception failure) throws Exception {
    if (failure instanceof Refusal refusal) {
      Terminal.printError(refusal.reason());
    } else if (failure instanceof IOException
        || failure instanceof SQLException
        || failure instanceof CannotStart
        || failure instanceof FlywayException
        || failure instanceof InvalidPathException) {
      Terminal.printError(Message.of("command.failed", String.valueOf(failure.getMessage())));
    } else {
      throw failure;
    }
    return ExitCode.SOFTWARE;
  }
}
