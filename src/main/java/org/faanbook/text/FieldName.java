package org.faanbook.text;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The path of a request's field, such as {@code rules.curve[2]}, as an argument of a message. It is
 * put into words by the catalogue's {@code field.} entries.
 */
record FieldName(String path) {
  private static final Pattern LAST_INDEX = Pattern.compile("\\[(\\d{1,9})]$");

  /** If the catalogue has no words for it, a program gets the path and a page gets "a value". */
  String in(Locale locale, boolean onPage) {
    return words(locale).orElseGet(() -> onPage ? Message.of("field.other").in(locale) : path);
  }

  String startingSentence(Locale locale, boolean onPage) {
    String text = in(locale, onPage);
    boolean isPath = !onPage && words(locale).isEmpty();
    return isPath ? text : text.substring(0, 1).toUpperCase(locale) + text.substring(1);
  }

  /** Uses the last step of the path that has words. A step may also be an id, which has none. */
  private Optional<String> words(Locale locale) {
    Map<String, String> forms = Catalogue.of(locale).forms();
    Optional<String> words =
        Stream.of(path.replaceAll("\\[\\d+]", "").split("\\.", -1))
            .flatMap(
                step ->
                    Stream.ofNullable(
                        forms.getOrDefault("field." + step, forms.get("pattern." + step))))
            .reduce((outer, inner) -> inner);
    Matcher index = LAST_INDEX.matcher(path);
    return index.find()
        ? words.map(
            list ->
                Message.of("field.numbered", list, Integer.parseInt(index.group(1)) + 1).in(locale))
        : words;
  }
}
