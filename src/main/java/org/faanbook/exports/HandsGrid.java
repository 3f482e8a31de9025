package org.faanbook.exports;

import static java.util.Objects.requireNonNull;
import static org.faanbook.spreadsheet.Grid.Column.narrow;
import static org.faanbook.spreadsheet.Grid.Column.wide;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.ImportedHand;
import org.faanbook.competition.Part;
import org.faanbook.game.Entry;
import org.faanbook.game.PlayedHand;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.ledger.Transfer;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.StandingsFilter;
import org.faanbook.projection.TournamentRow;
import org.faanbook.rules.Points;
import org.faanbook.spreadsheet.Grid;
import org.faanbook.spreadsheet.Value;
import org.faanbook.text.Message;
import org.faanbook.tile.Wind;

/**
 * Every point that moved, as a table: the hands, and what side payments, paper totals and penalties
 * added.
 */
public final class HandsGrid {
  private static final int GAMES_PER_BATCH = 50;
  private static final int SEATS = 4;

  private HandsGrid() {}

  /** Oldest night first. It is begun inside a snapshot. */
  public static Grid of(ClubRow club, StandingsFilter filter) {
    List<Grid.Column> columns =
        new ArrayList<>(
            List.of(
                narrow("sheet.date"),
                wide("sheet.competition"),
                narrow("sheet.game"),
                narrow("sheet.hand")));
    Wind.ALL.forEach(seat -> columns.add(new Grid.Column(seat.label(), 15)));
    Wind.ALL.forEach(
        seat -> columns.add(new Grid.Column(Message.of("sheet.seat-points", seat.label()), 15)));
    Collections.addAll(
        columns,
        narrow("sheet.club-points"),
        narrow("sheet.winner"),
        narrow("sheet.discarder"),
        narrow("sheet.faan"));
    if (HandDetails.occurIn(club.clubId)) {
      columns.addAll(HandDetails.COLUMNS);
    }

    List<Supplier<List<List<Value>>>> batches = new ArrayList<>();
    for (CompetitionRow competition : HandsInOrder.competitions(club.clubId, filter)) {
      if (competition.importedHands != null) {
        ImportedHandsRow.eventsOf(competition.id)
            .forEach(seq -> batches.add(() -> importedRows(club, competition, seq)));
      }
      IntStream.iterate(1, first -> first <= competition.games, first -> first + GAMES_PER_BATCH)
          .forEach(first -> batches.add(() -> rows(club, competition, first)));
      if (competition.kind == CompetitionKind.TOURNAMENT) {
        batches.add(() -> penaltyRows(club, competition));
      }
    }
    return Grid.batched(
        "sheet.hands", columns, batches, batch -> HandDetails.fitted(batch.get(), columns.size()));
  }

  private static List<List<Value>> importedRows(ClubRow club, CompetitionRow night, long seq) {
    List<ImportedHand> hands = ImportedHandsRow.broughtBy(club.clubId, seq);
    Names names = Names.in(club, ImportedHandsRow.playersIn(hands));
    List<List<Value>> rows = new ArrayList<>();
    for (ImportedHand hand : hands) {
      for (int first = 0; first < hand.outcomes().size(); first += SEATS) {
        rows.add(importedRow(night, hand, first, names));
      }
    }
    return rows;
  }

  /** A sheet's row may hold any number of players, so it takes a row here for every four. */
  private static List<Value> importedRow(
      CompetitionRow night, ImportedHand hand, int first, Names names) {
    List<ImportedHand.Outcome> four = hand.outcomes().stream().skip(first).limit(SEATS).toList();
    List<Value> empty = Collections.nCopies(SEATS - four.size(), Value.NONE);
    List<Value> row = new ArrayList<>();
    Collections.addAll(
        row,
        Value.of(night.date),
        Value.ofName(night.name),
        Value.NONE,
        hand.wholeGame() ? Value.NONE : Value.of(hand.row()));
    four.forEach(each -> row.add(Value.of(names.of(each.player()))));
    row.addAll(empty);
    four.forEach(each -> row.add(Value.of(each.points())));
    row.addAll(empty);
    Integer faan = hand.faan();
    Collections.addAll(
        row,
        first > 0 || hand.clubShare().signum() == 0 ? Value.NONE : Value.of(hand.clubShare()),
        joined(
            four.stream().filter(each -> each.part().wins()).map(ImportedHand.Outcome::player),
            names),
        joined(
            four.stream()
                .filter(each -> each.part() == Part.DEALT_IN)
                .map(ImportedHand.Outcome::player),
            names),
        faan == null ? Value.NONE : Value.of(faan));
    return row;
  }

  private static Value joined(Stream<UUID> players, Names names) {
    String text = players.map(names::of).collect(Collectors.joining(" & "));
    return text.isEmpty() ? Value.NONE : Value.of(text);
  }

  private static List<List<Value>> rows(ClubRow club, CompetitionRow competition, int firstGame) {
    List<HandsInOrder.Numbered> hands =
        HandsInOrder.of(competition.id, firstGame, firstGame + GAMES_PER_BATCH - 1);
    Names names =
        Names.in(
            club,
            hands.stream().flatMap(each -> each.hand().chairs().stream()).distinct().toList());
    List<List<Value>> rows =
        new ArrayList<>(hands.stream().map(each -> row(competition, each, names)).toList());
    for (HandsInOrder.OnTheSide side :
        HandsInOrder.sidePayments(competition.id, firstGame, firstGame + GAMES_PER_BATCH - 1)) {
      rows.addAll(
          handless(
              club,
              competition,
              Value.of(side.game()),
              side.payment().players(),
              side.payment().transfers()));
    }
    for (GameRow game :
        HandsInOrder.onPaper(competition.id, firstGame, firstGame + GAMES_PER_BATCH - 1)) {
      rows.addAll(
          handless(
              club,
              competition,
              Value.of(game.number),
              game.chairs,
              requireNonNull(game.paper()).transfers()));
    }
    return rows;
  }

  private static List<List<Value>> penaltyRows(ClubRow club, CompetitionRow competition) {
    return TournamentRow.read(competition).penalties().stream()
        .filter(penalty -> penalty.stands() && !penalty.transfers().isEmpty())
        .flatMap(
            penalty ->
                handless(
                    club, competition, Value.NONE, List.of(penalty.player()), penalty.transfers())
                    .stream())
        .toList();
  }

  /** Points that moved outside any hand. More than four players take a row for every four. */
  private static List<List<Value>> handless(
      ClubRow club,
      CompetitionRow competition,
      Value game,
      List<UUID> first,
      List<Transfer> transfers) {
    List<UUID> players =
        Stream.concat(first.stream(), Transfer.accounts(transfers).stream())
            .filter(account -> !account.equals(club.clubId))
            .distinct()
            .toList();
    Names names = Names.in(club, players);
    List<List<Value>> rows = new ArrayList<>();
    for (int skipped = 0; skipped < players.size(); skipped += SEATS) {
      List<UUID> four = players.stream().skip(skipped).limit(SEATS).toList();
      List<Value> empty = Collections.nCopies(SEATS - four.size(), Value.NONE);
      List<Value> row =
          new ArrayList<>(
              List.of(
                  Value.of(competition.date), Value.ofName(competition.name), game, Value.NONE));
      four.forEach(player -> row.add(Value.of(names.of(player))));
      row.addAll(empty);
      four.forEach(player -> row.add(Value.of(Transfer.net(transfers, player))));
      row.addAll(empty);
      Points toClub = Transfer.net(transfers, club.clubId);
      Collections.addAll(
          row,
          skipped > 0 || toClub.signum() == 0 ? Value.NONE : Value.of(toClub),
          Value.NONE,
          Value.NONE,
          Value.NONE);
      rows.add(row);
    }
    return rows;
  }

  private static List<Value> row(
      CompetitionRow competition, HandsInOrder.Numbered numbered, Names names) {
    PlayedHand hand = numbered.hand();
    List<Value> row = new ArrayList<>();
    Collections.addAll(
        row,
        Value.of(competition.date),
        Value.ofName(competition.name),
        Value.of(numbered.game()),
        Value.of(numbered.number()));
    List<Value> empty = Collections.nCopies(SEATS - hand.seats().size(), Value.NONE);
    hand.seats().forEach(seat -> row.add(Value.of(names.of(hand.playerAt(seat)))));
    row.addAll(empty);
    hand.seats().forEach(seat -> row.add(Value.of(hand.net(hand.playerAt(seat)))));
    row.addAll(empty);
    List<Entry.Win> wins = hand.entry().wins();
    UUID discarder = hand.entry().discarder();
    Collections.addAll(
        row,
        hand.clubShare().signum() == 0 ? Value.NONE : Value.of(hand.clubShare()),
        joined(wins.stream().map(Entry.Win::winner), names),
        discarder == null ? Value.NONE : Value.of(names.of(discarder)),
        wins.size() == 1 ? Value.of(hand.scores().get(0).faan()) : Value.NONE);
    row.addAll(HandDetails.of(hand));
    return row;
  }
}
