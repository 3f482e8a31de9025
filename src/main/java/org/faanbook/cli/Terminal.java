package org.faanbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.Locale;
import org.faanbook.text.Language;
import org.faanbook.text.Message;

/** Prints a command's messages in the language of the user's locale, and always in UTF-8. */
final class Terminal {
  private static final PrintWriter OUT = new PrintWriter(System.out, true, UTF_8);
  private static final PrintWriter ERR = new PrintWriter(System.err, true, UTF_8);

  private Terminal() {}

  static void say(Message message) {
    OUT.println(message.in(language().locale()));
  }

  static void printError(Message message) {
    ERR.println(message.in(language().locale()));
  }

  static PrintWriter out() {
    return OUT;
  }

  static PrintWriter err() {
    return ERR;
  }

  /** Windows sets none of these variables, so there the system's language is used. */
  static Language language() {
    String system = Locale.getDefault().getLanguage();
    String locale =
        Settings.get("LC_ALL", Settings.get("LC_MESSAGES", Settings.get("LANG", system)));
    return Language.preferred(locale.replaceFirst("[_.@].*", "")).orElse(Language.ENGLISH);
  }
}
