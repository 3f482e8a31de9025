package org.faanbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import org.faanbook.text.Language;
import org.faanbook.text.Message;

/** Prints a command's messages in the language of the user's locale, and always in UTF-8. */
final class Terminal {
  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);
  private static final PrintStream ERR = new PrintStream(System.err, true, UTF_8);

  private Terminal() {}

  static void say(Message message) {
    OUT.println(message.in(language().locale()));
  }

  static void printError(Message message) {
    ERR.println(message.in(language().locale()));
  }

  static Message help() throws IOException {
    String file = language() == Language.CHINESE ? "/help_zh_HK.txt" : "/help.txt";
    try (InputStream text = requireNonNull(Terminal.class.getResourceAsStream(file))) {
      return Message.of("as-typed", new String(text.readAllBytes(), UTF_8).stripTrailing());
    }
  }

  private static Language language() {
    String locale = Settings.get("LC_ALL", Settings.get("LC_MESSAGES", Settings.get("LANG")));
    return Language.preferred(locale.replaceFirst("[_.@].*", "")).orElse(Language.ENGLISH);
  }
}
