package org.faanbook.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.ResourceBundle;
import org.faanbook.app.Version;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.UsageMessageSpec;

/** What {@code --help} and {@code --version} print. */
final class Usage {
  private static final int WIDTH = 110;

  private Usage() {}

  static CommandLine describe(CommandLine commands) {
    // Without this, English would fall back to the system's language before the default file.
    ResourceBundle.Control exact =
        ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
    commands.getCommandSpec().version("Faanbook " + Version.current());
    commands.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Usage::commandList);
    return commands
        .setResourceBundle(ResourceBundle.getBundle("help", Terminal.language().locale(), exact))
        .setUsageHelpWidth(WIDTH)
        .setOut(Terminal.out())
        .setErr(Terminal.err());
  }

  /** Lists each command with its operand, which picocli's own list leaves out. */
  private static String commandList(Help help) {
    Map<String, String> rows = new LinkedHashMap<>();
    help.subcommands()
        .forEach(
            (name, command) -> {
              StringBuilder call = new StringBuilder(name);
              command.commandSpec().positionalParameters().stream()
                  .map(each -> each.required() ? each.paramLabel() : "[" + each.paramLabel() + "]")
                  .forEach(operand -> call.append(' ').append(operand));
              rows.put(call.toString(), command.commandSpec().usageMessage().description()[0]);
            });
    return rows.isEmpty() ? "" : help.createTextTable(rows).toString();
  }
}
