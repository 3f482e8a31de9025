package org.faanbook.tournament;

import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * One typed or pasted line of a list of entrants: a name, and perhaps a team after a tab or a
 * comma.
 */
public record EntrantLine(String name, @Nullable String team) {
  public static EntrantLine read(String field, String line) {
    String[] parts = line.split(line.contains("\t") ? "\t" : "[,，]", 2);
    return new EntrantLine(
        TypedText.name(field, parts[0]), parts.length < 2 || parts[1].isBlank() ? null : parts[1]);
  }
}
