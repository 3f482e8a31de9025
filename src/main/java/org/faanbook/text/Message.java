package org.faanbook.text;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A message that is not yet in any language: a key of the {@link Catalogue}, and the arguments for
 * its placeholders. An argument may be another message, or a list.
 */
public record Message(String key, List<Object> arguments) {

  /**
   * The name of a request's field, as an argument. It is translated if the catalogue has a {@code
   * field.} entry for it, and otherwise shown as it is.
   */
  record FieldName(String name) {}

  public static Message of(String key, Object... arguments) {
    return new Message(key, List.of(arguments));
  }

  public String in(Locale locale) {
    String form = Catalogue.of(locale).form(key);
    if (arguments.isEmpty()) {
      return form;
    }
    Object[] words = arguments.stream().map(argument -> translate(argument, locale)).toArray();
    return new MessageFormat(form, locale).format(words);
  }

  public String inEnglish() {
    return in(Locale.ENGLISH);
  }

  private static Object translate(Object argument, Locale locale) {
    if (argument instanceof Message message) {
      return message.in(locale);
    }
    if (argument instanceof FieldName field) {
      return Catalogue.of(locale).forms().getOrDefault("field." + field.name(), field.name());
    }
    if (argument instanceof List<?> items) {
      return items.stream()
          .map(item -> translate(item, locale).toString())
          .collect(Collectors.joining(of("list.separator").in(locale)));
    }
    return argument;
  }
}
