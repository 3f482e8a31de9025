package org.faanbook.tournament;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * One typed or pasted line of a list of entrants: a name, and perhaps a team after a tab or after
 * the last comma. So "Wong, Peter, Kowloon" is Wong, Peter of Kowloon, and "Wong, Peter," has no
 * team.
 */
public record EntrantLine(String name, @Nullable String team) {
  /** A spreadsheet puts a name that holds a comma in quotes. */
  private static final Pattern QUOTED = Pattern.compile("\\s*\"([^\"]*)\"\\s*(?:[,，\t](.*))?");

  public static EntrantLine read(String field, String line) {
    Matcher quoted = QUOTED.matcher(line);
    if (quoted.matches()) {
      return of(field, quoted.group(1), requireNonNullElse(quoted.group(2), ""));
    }
    int split =
        line.contains("\t")
            ? line.indexOf('\t')
            : Math.max(line.lastIndexOf(','), line.lastIndexOf('，'));
    return split < 0
        ? of(field, line, "")
        : of(field, line.substring(0, split), line.substring(split + 1));
  }

  private static EntrantLine of(String field, String name, String team) {
    String unquoted = team.strip().replaceFirst("^\"([^\"]*)\"$", "$1");
    return new EntrantLine(TypedText.name(field, name), unquoted.isBlank() ? null : unquoted);
  }
}
