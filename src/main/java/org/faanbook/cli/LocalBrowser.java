package org.faanbook.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import org.faanbook.text.Message;

/** Opens Faanbook in the browser of the machine that runs it. */
final class LocalBrowser {
  private LocalBrowser() {}

  /**
   * Opens a page on localhost, because Chrome holds back downloads from any other plain HTTP
   * address.
   */
  static void open(String path) {
    String listening = Settings.get("QUARKUS_HTTP_HOST", "0.0.0.0");
    String host = List.of("0.0.0.0", "::").contains(listening) ? "localhost" : listening;
    String url =
        "http://%s:%s%s"
            .formatted(
                host.contains(":") ? "[" + host + "]" : host,
                Settings.get("QUARKUS_HTTP_PORT", "8080"),
                path);
    Terminal.say(Message.of("command.opening", url));
    try {
      new ProcessBuilder(command(url))
          .redirectErrorStream(true)
          .redirectOutput(Redirect.DISCARD)
          .start();
    } catch (IOException noDesktop) {
      Terminal.printError(Message.of("command.no-browser"));
    }
  }

  /** This avoids java.awt.Desktop, which would load a window toolkit into the server. */
  private static List<String> command(String url) {
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      return List.of("rundll32", "url.dll,FileProtocolHandler", url);
    }
    return List.of(system.startsWith("Mac") ? "open" : "xdg-open", url);
  }
}
