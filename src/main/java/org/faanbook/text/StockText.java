package org.faanbook.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Names and reasons that Faanbook offers, such as "Club night". They are stored as plain text in
 * the writer's language, and recognised by their wording, so that every reader sees them in their
 * own. Changing the wording of one therefore needs the old wording to be kept here.
 */
public final class StockText {
  private static final List<String> KEYS =
      List.of(
          "competition.night",
          "competition.tournament",
          "import.night",
          "stock.substitute",
          "stock.rules-amended",
          "stock.not-coming",
          "table.undo-reason",
          "houseplay.restore-reason",
          "table.reason-player",
          "table.reason-faan",
          "table.reason-twice",
          "table.reason-forgot");

  private static final Map<String, String> KEYS_BY_WORDING = keysByWording();

  private StockText() {}

  /** Returns a stored name or reason for showing. Anything but a stock text is shown as typed. */
  public static Message of(String stored) {
    return find(stored).orElse(Message.of("as-typed", stored));
  }

  /** It is empty for a text that somebody wrote themselves. */
  public static Optional<Message> find(String stored) {
    return Optional.ofNullable(KEYS_BY_WORDING.get(stored)).map(Message::of);
  }

  private static Map<String, String> keysByWording() {
    Map<String, String> keys = new HashMap<>(Map.of("Substitute 替補", "stock.substitute"));
    for (Language language : Language.values()) {
      KEYS.forEach(key -> keys.put(Message.of(key).in(language.locale()), key));
    }
    return Map.copyOf(keys);
  }
}
