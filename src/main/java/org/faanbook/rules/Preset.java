package org.faanbook.rules;

import java.util.List;
import java.util.Map;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;

/**
 * A rule set that clubs start from.
 *
 * @param flowerFaan what the flower patterns are worth when flowers are played, even if the preset
 *     itself plays none
 * @param marks the footnotes on its values, by the name of their row in {@code presets.txt}
 */
public record Preset(Rules rules, Map<Pattern, Worth> flowerFaan, Map<String, Mark> marks) {
  private static final List<Preset> ALL = PresetTable.read();

  public static List<Preset> all() {
    return ALL;
  }

  public static Preset named(String id) {
    for (Preset preset : ALL) {
      if (preset.id().equals(id)) {
        return preset;
      }
    }
    throw Fault.BAD_RULES.because(
        "rules.unknown-preset", Refusal.quote(id), ALL.stream().map(Preset::id).toList());
  }

  public String id() {
    return rules.base();
  }

  public Message label() {
    return Message.of("preset." + id());
  }
}
