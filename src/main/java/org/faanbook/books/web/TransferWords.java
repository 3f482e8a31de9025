package org.faanbook.books.web;

import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.text.Message;
import org.faanbook.web.Frame;
import org.faanbook.web.MoneyWords;

/** How templates put who pays whom into a message for a chat. */
@TemplateExtension(namespace = "owing")
final class TransferWords {
  private TransferWords() {}

  /** Lists what is left to pay, under the name of the club. */
  static String text(
      @TemplateAttribute("locale") Object locale,
      Frame frame,
      List<TransferModel> first,
      List<TransferModel> second) {
    Stream<Message> heading =
        Stream.of(
            frame.trail().isEmpty() ? frame.title() : frame.trail().get(0).label(),
            Message.of("books.who-pays"));
    Stream<Message> lines =
        Stream.concat(first.stream(), second.stream())
            .filter(each -> !each.cleared())
            .sorted(TransferModel.BY_PAYER)
            .map(
                each ->
                    Message.of(
                        "sharing.transfer",
                        each.payer(),
                        each.payee(),
                        MoneyWords.shown(each.due().amount())));
    return Stream.concat(heading, lines)
        .map(line -> line.onPage((Locale) locale))
        .collect(Collectors.joining("\n"));
  }

  static String statement(
      @TemplateAttribute("locale") Object locale, Frame frame, List<TransferModel> transfers) {
    return text(locale, frame, transfers, List.of());
  }
}
