package org.faanbook.books.web;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Section;
import org.faanbook.projection.Names;
import org.faanbook.text.Message;
import org.faanbook.web.MoneyWords;
import org.jspecify.annotations.Nullable;

/** An entry in the list: what it was, and whose balances it moved. */
public record BookEntryModel(
    UUID id,
    EntryKind kind,
    LocalDate date,
    @Nullable String note,
    @Nullable String reason,
    List<Message> changes,
    Money amount) {
  /** Lines that differ only in their player are told together. */
  private record Alike(UUID other, Money amount) {}

  static BookEntryModel of(BookEntryRow row, Names names) {
    List<EntryLine> lines = row.counted();
    return new BookEntryModel(
        row.id,
        row.kind,
        row.date,
        row.note(),
        row.reason(),
        changes(row.kind, lines, names),
        Money.sum(lines.stream().map(EntryLine::amount)));
  }

  private static List<Message> changes(EntryKind kind, List<EntryLine> lines, Names names) {
    String debit = names.of(lines.get(0).debit());
    String credit = names.of(lines.get(0).credit());
    if (kind.section() == Section.PAYMENTS) {
      return List.of(
          kind == EntryKind.PAYMENT
              ? Message.of("entries.paid", credit, debit)
              : Message.of("entries.let-off", debit, credit));
    }
    return kind.effect() == EntryKind.Effect.PLAYERS_ARE_OWED
        ? together("entries.owed-by", lines, EntryLine::credit, EntryLine::debit, names)
        : together("entries.owed-to", lines, EntryLine::debit, EntryLine::credit, names);
  }

  private static List<Message> together(
      String key,
      List<EntryLine> lines,
      Function<EntryLine, UUID> player,
      Function<EntryLine, UUID> other,
      Names names) {
    Map<Alike, List<String>> players = new LinkedHashMap<>();
    for (EntryLine line : lines) {
      players
          .computeIfAbsent(new Alike(other.apply(line), line.amount()), first -> new ArrayList<>())
          .add(names.of(player.apply(line)));
    }
    return players.entrySet().stream()
        .map(
            each ->
                Message.of(
                    key,
                    each.getValue(),
                    MoneyWords.shown(each.getKey().amount()),
                    names.of(each.getKey().other()),
                    each.getValue().size()))
        .toList();
  }
}
