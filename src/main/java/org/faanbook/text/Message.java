package org.faanbook.text;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A message that is not yet in any language: a key of the {@link Catalogue}, and the arguments for
 * its placeholders. An argument may be another message, or a list.
 *
 * <p>In the catalogue, text in double square brackets is a hint for programmers, such as the name
 * of an option. Pages leave it out.
 */
public record Message(String key, List<Object> arguments) {
  private static final Pattern HINT = Pattern.compile("\\[\\[(.*?)]]");

  public static Message of(String key, Object... arguments) {
    return new Message(key, List.of(arguments));
  }

  /** Returns the message for the API or the command line, with its hints. */
  public String in(Locale locale) {
    return format(locale, false);
  }

  /** Returns the message for a page, with nothing in it that only a programmer understands. */
  public String onPage(Locale locale) {
    return format(locale, true);
  }

  public String inEnglish() {
    return in(Locale.ENGLISH);
  }

  private String format(Locale locale, boolean onPage) {
    String form = Catalogue.of(locale).form(key);
    if (form.contains("[[")) {
      form = HINT.matcher(form).replaceAll(onPage ? "" : "$1");
    }
    if (arguments.isEmpty()) {
      return form;
    }
    Object[] words = arguments.stream().map(each -> translate(each, locale, onPage)).toArray();
    if (arguments.get(0) instanceof FieldName field && form.startsWith("{0}")) {
      words[0] = field.startingSentence(locale, onPage);
    }
    return new MessageFormat(form, locale).format(words);
  }

  private static Object translate(Object argument, Locale locale, boolean onPage) {
    if (argument instanceof Message message) {
      return message.format(locale, onPage);
    }
    if (argument instanceof FieldName field) {
      return field.in(locale, onPage);
    }
    if (argument instanceof List<?> items) {
      return items.stream()
          .map(item -> translate(item, locale, onPage).toString())
          .collect(Collectors.joining(of("list.separator").in(locale)));
    }
    return argument;
  }
}
