package org.faanbook.access;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.journal.Author;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Message;

/** How the log names whoever wrote an event, and how pages show that name. */
public final class Authors {
  private static final String PERSON = "person:";

  private Authors() {}

  static String of(UUID person) {
    return PERSON + person;
  }

  /** Turns an author as the log holds it, an id or a role, into words for a page. */
  public static Message describe(String author) {
    return personIn(author)
        .map(id -> Person.get(id).name)
        .or(
            () ->
                Author.memberIn(author)
                    .flatMap(id -> PlayerRow.<PlayerRow>findByIdOptional(id))
                    .map(PlayerRow::label))
        .map(name -> Message.of("as-typed", name))
        .orElseGet(
            () ->
                Message.of(
                    "author."
                        + (List.of(Author.TABLE, "demo").contains(author)
                            ? author
                            : "administrator")));
  }

  /** The person whom the log's name for an author stands for, if it is one. */
  public static Optional<UUID> personIn(String author) {
    try {
      return author.startsWith(PERSON)
          ? Optional.of(UUID.fromString(author.substring(PERSON.length())))
          : Optional.empty();
    } catch (IllegalArgumentException noId) {
      return Optional.empty();
    }
  }
}
