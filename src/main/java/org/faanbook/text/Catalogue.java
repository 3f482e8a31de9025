package org.faanbook.text;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Every message in one language, loaded from the files in {@code messages/}. A message with
 * arguments such as {0} is formatted by {@link java.text.MessageFormat}, which treats a straight
 * apostrophe as a quote mark, so write ’ instead.
 *
 * @param forms each message's text, by its key
 */
public record Catalogue(Map<String, String> forms) {
  public static final List<String> TOPICS =
      List.of(
          "scoring",
          "refusals",
          "pages",
          "access",
          "table",
          "tournament",
          "books",
          "files",
          "amending",
          "people",
          "imports",
          "league",
          "calls",
          "houseplay",
          "links",
          "signups",
          "disputes",
          "settling",
          "sharing",
          "lending",
          "hosting");

  // Without this, a missing translation would fall back on the server's language, not on English.
  private static final ResourceBundle.Control NO_FALLBACK =
      ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

  private static final Map<Locale, Catalogue> LOADED = new ConcurrentHashMap<>();

  public static Catalogue of(Locale locale) {
    return LOADED.computeIfAbsent(locale, Catalogue::load);
  }

  public String form(String key) {
    return requireNonNull(forms.get(key), key);
  }

  /**
   * Returns the messages whose keys have one of these words before the first dot, for a page's
   * JavaScript to show.
   */
  public Map<String, String> families(List<String> families) {
    Map<String, String> found = new TreeMap<>(forms);
    found.keySet().removeIf(key -> !families.contains(key.replaceFirst("\\..*", "")));
    return found;
  }

  private static Catalogue load(Locale locale) {
    Map<String, String> forms = new HashMap<>();
    for (String topic : TOPICS) {
      ResourceBundle bundle = ResourceBundle.getBundle("messages." + topic, locale, NO_FALLBACK);
      bundle.keySet().forEach(key -> forms.put(key, bundle.getString(key)));
    }
    return new Catalogue(Map.copyOf(forms));
  }
}
