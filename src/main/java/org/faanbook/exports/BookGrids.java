package org.faanbook.exports;

import static java.util.Objects.requireNonNull;
import static org.faanbook.spreadsheet.Grid.Column.narrow;
import static org.faanbook.spreadsheet.Grid.Column.wide;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.faanbook.books.StatementItem;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.books.rows.BookLineRow;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Settlement;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.faanbook.spreadsheet.Export;
import org.faanbook.spreadsheet.Grid;
import org.faanbook.spreadsheet.Value;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/** The treasurer's books as tables. Each is begun inside a snapshot. */
public final class BookGrids {
  private static final int ENTRIES_PER_BATCH = 100;

  private BookGrids() {}

  public static Grid settlement(ClubRow club, List<Settlement.Due> transfers) {
    Names names = Names.in(club);
    return Grid.of(
        "sheet.transfers",
        List.of(
            wide("sheet.from"), wide("sheet.to"), narrow("sheet.amount"), narrow("sheet.currency")),
        transfers.stream()
            .map(
                due ->
                    List.of(
                        Value.of(names.of(due.from())),
                        Value.of(names.of(due.to())),
                        Value.of(due.amount()),
                        Export.currency(club)))
            .toList());
  }

  /** A row for each account on each statement. */
  public static Grid statements(ClubRow club, List<StatementRow> statements) {
    Names names = Names.in(club);
    List<Grid.Column> columns =
        new ArrayList<>(
            List.of(
                narrow("sheet.statement"),
                wide("sheet.title"),
                narrow("sheet.date"),
                wide("standings.player")));
    Section.ALL.forEach(section -> columns.add(new Grid.Column(section.label(), 18)));
    Collections.addAll(columns, narrow("books.total"), narrow("sheet.currency"));
    return Grid.batched(
        "books.statements",
        columns,
        statements,
        statement ->
            statement.lines().stream()
                .map(
                    line -> {
                      List<Value> row =
                          new ArrayList<>(
                              List.of(
                                  Value.of(statement.number),
                                  Value.ofName(statement.title()),
                                  Value.of(statement.lastDay),
                                  Value.of(names.of(line.account()))));
                      Section.ALL.forEach(section -> row.add(Value.of(line.in(section))));
                      Collections.addAll(row, Value.of(line.total()), Export.currency(club));
                      return row;
                    })
                .toList());
  }

  /** The statements' transfers as issued, and what has become of each. */
  public static Grid transfers(ClubRow club, List<StatementRow> statements) {
    Names names = Names.in(club);
    Outstanding books = Outstanding.in(club.clubId);
    return Grid.batched(
        "sheet.transfers",
        List.of(
            narrow("sheet.statement"),
            wide("sheet.from"),
            wide("sheet.to"),
            narrow("sheet.amount"),
            narrow("sheet.paid"),
            narrow("sheet.written-off"),
            narrow("entry-kind.carried-forward"),
            narrow("sheet.left"),
            narrow("sheet.currency")),
        statements,
        statement ->
            TransferRow.ofStatement(statement.id).stream()
                .map(
                    row -> {
                      Outstanding.TransferState state = books.stateOf(row);
                      return List.of(
                          Value.of(statement.number),
                          Value.of(names.of(row.payerId)),
                          Value.of(names.of(row.payeeId)),
                          Value.of(state.amount()),
                          Value.of(state.paid()),
                          Value.of(state.writtenOff()),
                          Value.of(state.carried()),
                          Value.of(state.left().amount()),
                          Export.currency(club));
                    })
                .toList());
  }

  /** A row for each line of each entry and reversal, oldest first. */
  public static Grid entries(ClubRow club) {
    Names names = Names.in(club);
    List<Long> events = BookLineRow.events(club.clubId);
    List<List<Long>> batches = new ArrayList<>();
    for (int first = 0; first < events.size(); first += ENTRIES_PER_BATCH) {
      batches.add(events.subList(first, Math.min(events.size(), first + ENTRIES_PER_BATCH)));
    }
    return Grid.batched(
        "sheet.entries",
        List.of(
            narrow("sheet.date"),
            wide("sheet.kind"),
            wide("sheet.debit"),
            wide("sheet.credit"),
            narrow("sheet.amount"),
            narrow("sheet.currency"),
            wide("sheet.note")),
        batches,
        batch ->
            BookLineRow.between(club.clubId, batch.get(0), batch.get(batch.size() - 1)).stream()
                .map(booked -> row(club, booked.entry(), booked.line(), names))
                .toList());
  }

  private static List<Value> row(ClubRow club, BookEntryRow entry, BookLineRow line, Names names) {
    return List.of(
        Value.of(
            line.reversal
                ? LocalDate.ofInstant(requireNonNull(entry.reversedAt), club.timeZone)
                : entry.date),
        Value.of(
            line.reversal
                ? Message.of("books.reversal-of", entry.kind.label())
                : entry.kind.label()),
        Value.of(names.of(line.debitId)),
        Value.of(names.of(line.creditId)),
        Value.of(new Money(line.amount)),
        Export.currency(club),
        Value.of(line.reversal ? entry.reason() : entry.note()));
  }

  /** One player's items on a statement, or without one those that wait for the next. */
  public static Grid items(ClubRow club, PlayerRow player, @Nullable StatementRow statement) {
    return Grid.of(
        "sheet.statement",
        List.of(
            narrow("sheet.date"),
            wide("sheet.kind"),
            wide("sheet.title"),
            narrow("standings.points"),
            narrow("sheet.stake"),
            narrow("sheet.amount"),
            narrow("sheet.currency")),
        StatementItem.of(player, statement).stream()
            .map(
                item ->
                    List.of(
                        item.date() == null ? Value.NONE : Value.of(item.date()),
                        Value.of(item.what()),
                        item.competition() == null
                            ? Value.of(item.title())
                            : Value.ofName(item.title()),
                        item.points() == null ? Value.NONE : Value.of(item.points()),
                        item.stake() == null
                            ? Value.NONE
                            : new Value.Figure(item.stake().perPoint()),
                        Value.of(item.amount()),
                        Export.currency(club)))
            .toList());
  }
}
