package org.faanbook.imports.web;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.imports.ImportQuery;
import org.faanbook.imports.layout.Findings;
import org.faanbook.text.Message;
import org.faanbook.web.Choice;

/**
 * A field of the preview that sets one of an import's options.
 *
 * @param type of its input, if it has no choices
 * @param hint what is assumed while it is blank
 */
public record ImportOptionModel(
    String name, Message label, String type, String value, String hint, List<Choice> choices) {
  private static final List<String> ENCODINGS =
      List.of(
          "UTF-8",
          "UTF-16LE",
          "UTF-16BE",
          "Big5-HKSCS",
          "GB18030",
          "windows-1252",
          "Shift_JIS",
          "EUC-KR");

  /** The options that apply to a file, but for its columns, rows and names. */
  static List<ImportOptionModel> all(
      Findings found, boolean scores, ImportQuery query, Locale locale) {
    List<ImportOptionModel> options = new ArrayList<>();
    if (found.tabs().isEmpty()) {
      String detected =
          query.encoding.isEmpty() && found.encoding() != null
              ? found.encoding()
              : Message.of("import.automatic").in(locale);
      options.add(
          select(
              "encoding",
              detected,
              ENCODINGS.stream().map(name -> new Choice(name, name, name.equals(query.encoding)))));
    } else {
      String read =
          query.tab.isEmpty() && found.tab() != null
              ? found.tabs().get(found.tab() - 1)
              : Message.of("import.automatic").in(locale);
      options.add(
          select(
              "tab",
              read,
              IntStream.rangeClosed(1, found.tabs().size())
                  .mapToObj(
                      tab ->
                          new Choice(
                              "" + tab, found.tabs().get(tab - 1), query.tab.equals("" + tab)))));
    }
    options.add(
        input("headerRow", "number", query.headerRow, Objects.toString(found.headerRow(), "")));
    options.add(either("transpose", query.transpose, "false", "true", locale));
    if (scores) {
      Collections.addAll(
          options,
          either("dateOrder", query.dateOrder, "dmy", "mdy", locale),
          input("date", "date", query.date, ""),
          either("decimal", query.decimal, "point", "comma", locale),
          either("running", query.running, "false", "true", locale),
          input("start", "text", query.start, ""),
          either("split", query.split, "true", "false", locale),
          either("overlap", query.overlap, "skip", "add", locale));
    }
    return options;
  }

  /** The answer to whether one row is read. */
  static ImportOptionModel row(Object number, Locale locale) {
    List<Choice> choices =
        Stream.of("used", "ignored")
            .map(
                answer ->
                    new Choice(
                        number + "=" + answer,
                        Message.of("import-option.row." + answer).in(locale),
                        false))
            .toList();
    return new ImportOptionModel("row", Message.of("import.row", number), "", "", "", choices);
  }

  private static ImportOptionModel either(
      String name, String chosen, String one, String other, Locale locale) {
    return select(
        name,
        Message.of("import.automatic").in(locale),
        Stream.of(one, other)
            .map(
                value ->
                    new Choice(
                        value,
                        Message.of("import-option." + name + "." + value).in(locale),
                        value.equals(chosen))));
  }

  private static ImportOptionModel select(String name, String hint, Stream<Choice> choices) {
    return new ImportOptionModel(
        name, Message.of("import-option." + name), "", "", hint, choices.toList());
  }

  private static ImportOptionModel input(String name, String type, String value, String hint) {
    return new ImportOptionModel(
        name, Message.of("import-option." + name), type, value, hint, List.of());
  }
}
