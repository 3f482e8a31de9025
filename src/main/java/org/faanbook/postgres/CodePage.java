package org.faanbook.postgres;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** PostgreSQL handles a path as bytes in the system's code page, which cannot spell every name. */
final class CodePage {
  private CodePage() {}

  static boolean isAscii(Path path) {
    return StandardCharsets.US_ASCII.newEncoder().canEncode(path.toString());
  }

  /** Returns a name for an existing folder that PostgreSQL can use. */
  static Path usableName(Path folder) {
    if (!Platform.current().isWindows()) {
      return folder;
    }
    Charset codePage = Charset.forName(System.getProperty("sun.jnu.encoding"));
    if (spells(codePage, folder.toString())) {
      return folder;
    }
    // Windows keeps a short name, such as 6B1D~1, for most folders.
    String shortName =
        CommandResult.run(
                List.of("cmd", "/d", "/c", "for", "%I", "in", "(.)", "do", "@echo", "%~sI"), folder)
            .output();
    if (shortName.matches("[A-Za-z]:\\\\[ -~&&[^?]]*")) {
      return Path.of(shortName);
    }
    throw new CannotStart(
        """
        PostgreSQL cannot spell the folder %s in this system's code page. Run \
        "setx FAANBOOK_DATA_DIR C:\\Faanbook\\data" in a Command Prompt, and start Faanbook again."""
            .formatted(folder));
  }

  /** In Big5 the second byte of 許 is a backslash, which PostgreSQL takes for the end of a name. */
  static boolean spells(Charset codePage, String path) {
    String bytes = new String(path.getBytes(codePage), StandardCharsets.ISO_8859_1);
    return codePage.newEncoder().canEncode(path) && backslashes(bytes) == backslashes(path);
  }

  private static long backslashes(String text) {
    return text.chars().filter(each -> each == '\\').count();
  }
}
