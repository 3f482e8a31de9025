package org.faanbook.clubs;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.faanbook.journal.Receipt;

/** The stored answers to earlier writes, as far as they hold one player's name. */
final class PlayerReceipts {
  /** Only an import's answer has this field, which says how the file was read. */
  private static final String READING = "reading";

  private final UUID club;
  private final Set<String> ids;

  PlayerReceipts(UUID club, Set<UUID> playerIds) {
    this.club = club;
    ids = playerIds.stream().map(UUID::toString).collect(Collectors.toSet());
  }

  /**
   * Returns the spellings that imports matched to the player. Release 0.1.0 kept them only here.
   */
  Set<String> matchedSpellings() {
    Set<String> spellings = new HashSet<>();
    Receipt.forEachIn(
        club,
        (key, answer) -> {
          for (JsonNode match : answer.path(READING).path("names")) {
            if (ids.contains(match.path("player").asText())) {
              spellings.add(match.path("name").asText());
            }
          }
        });
    return spellings;
  }

  /** Empties each receipt that holds the player's name, or one of the texts that were changed. */
  void forget(Set<String> names, Mentions mentions, Set<String> changedTexts) {
    List<Receipt.Key> holding = new ArrayList<>();
    Receipt.forEachIn(
        club,
        (key, answer) -> {
          // Other answers give a name whole, beside the player's id. An import's answer also quotes
          // the file in its headings and warnings, where there is no id.
          boolean namesPlayer =
              answer.has(READING)
                  ? holds(answer, text -> !mentions.replace(text, "").equals(text))
                  : holds(answer, ids::contains) && holds(answer, names::contains);
          if (namesPlayer || holds(answer, changedTexts::contains)) {
            holding.add(key);
          }
        });
    holding.forEach(Receipt::forget);
  }

  /** Looks at every string and every key, because an import's totals are keyed by name. */
  private static boolean holds(JsonNode json, Predicate<String> wanted) {
    return (json.isTextual() && wanted.test(json.textValue()))
        || json.propertyStream().anyMatch(field -> wanted.test(field.getKey()))
        || json.valueStream().anyMatch(value -> holds(value, wanted));
  }
}
