package org.faanbook.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.Form;
import org.faanbook.competition.Sitting;
import org.faanbook.rules.Points;

/** A tournament's history, written as a story. Each player is known by one letter. */
final class Hall {
  private final List<TableResult> tables = new ArrayList<>();
  private Tournament tournament = Tournament.begin(new UUID(7, 7), null);

  /** Everyone is checked in. */
  static Hall of(String players) {
    return new Hall().enter(players, Entrant.EntrantStatus.CHECKED_IN, false);
  }

  /** Enters new players, or changes those who are entered already. */
  Hall enter(String players, Entrant.EntrantStatus status, boolean filler) {
    List<Entrant> entrants = new ArrayList<>();
    for (UUID player : ids(players)) {
      int number = letter(player).charAt(0) - 'A' + 1;
      entrants.add(new Entrant(player, number, number, null, status, filler));
    }
    after(new TournamentEvent.EntrantsChanged(tournament.id(), entrants));
    proceedings().changedAbsences().ifPresent(this::after);
    return this;
  }

  Hall withdraw(String players) {
    return enter(players, Entrant.EntrantStatus.WITHDRAWN, false);
  }

  Hall fillers(String players) {
    return enter(players, Entrant.EntrantStatus.CHECKED_IN, true);
  }

  Hall rankedBy(Measure measure, Measure... tieBreaks) {
    Format.FormatChange change =
        new Format.FormatChange(measure, null, List.of(tieBreaks), null, null);
    return after(new TournamentEvent.FormatSet(tournament.id(), tournament.format().with(change)));
  }

  /**
   * Adds a round. A finished table reads {@code "ABCD 96 -16 -32 -48"}, one that is still playing
   * ends in {@code " ..."}, and one that has not started has no points. Whoever has no seat has a
   * bye.
   */
  Hall round(String... results) {
    return publish(null, results);
  }

  Hall roundAfterCut(String players, int carry, String... results) {
    return publish(new Cut(ids(players), carry, false), results);
  }

  private Hall publish(Cut cut, String[] results) {
    int round = tournament.rounds().size() + 1;
    List<DrawnTable> drawn = new ArrayList<>();
    List<UUID> byes = new ArrayList<>(cut == null ? tournament.contenders() : cut.players());
    for (String result : results) {
      TableResult table = table(round, drawn.size() + 1, result);
      tables.add(table);
      drawn.add(table.drawn());
      byes.removeAll(table.chairs());
    }
    byes.retainAll(tournament.contenders());
    Draw draw = new Draw(round, DrawTerms.plain(Seating.RANDOM), 0, drawn, byes, cut);
    return after(new TournamentEvent.RoundPublished(tournament.id(), draw));
  }

  /** Gives the table that was added last this result. */
  Hall ending(String result) {
    TableResult last = tables.remove(tables.size() - 1);
    tables.add(table(last.round(), last.number(), result));
    return this;
  }

  /** Gives a player at the table that was added last these counts of hands. */
  Hall tally(String player, int wins, int selfDraws, int dealIns) {
    TableResult table = tables.remove(tables.size() - 1);
    List<Sitting> sittings = new ArrayList<>(table.sittings());
    int chair = table.chairs().indexOf(id(player));
    Form counts = new Form(Points.ZERO, 0, 0, wins, selfDraws, dealIns);
    sittings.set(chair, new Sitting(id(player), chair, sittings.get(chair).form().plus(counts)));
    tables.add(
        new TableResult(
            table.game(),
            table.round(),
            table.number(),
            table.chairs(),
            sittings,
            table.hands(),
            table.started(),
            table.open()));
    return this;
  }

  /** A penalty in the latest round, whose points the receivers share. */
  Hall penalise(String player, int points, String receivers) {
    Penalty penalty =
        Penalty.of(
            UUID.randomUUID(),
            id(player),
            tournament.rounds().size(),
            Points.of(points),
            Points.ZERO,
            ids(receivers),
            UUID.randomUUID());
    return after(new TournamentEvent.PenaltyGiven(tournament.id(), penalty));
  }

  Hall cancelPenalty() {
    UUID penalty = tournament.penalties().get(0).id();
    return after(new TournamentEvent.PenaltyCancelled(tournament.id(), penalty, UUID.randomUUID()));
  }

  Hall drawLots(String bestFirst) {
    return after(new TournamentEvent.LotsDrawn(tournament.id(), ids(bestFirst)));
  }

  Proceedings proceedings() {
    return new Proceedings(tournament, List.copyOf(tables));
  }

  static String letter(UUID player) {
    return Character.toString((int) player.getLeastSignificantBits());
  }

  static String letters(List<UUID> players) {
    return String.join("", players.stream().map(Hall::letter).toList());
  }

  private static UUID id(String letter) {
    return new UUID(1L << 32, letter.charAt(0));
  }

  private static List<UUID> ids(String letters) {
    return letters.chars().mapToObj(Character::toString).map(Hall::id).toList();
  }

  private static TableResult table(int round, int number, String result) {
    String[] words = result.split(" ");
    List<UUID> chairs = ids(words[0]);
    boolean started = words.length > 1;
    List<Sitting> sittings = new ArrayList<>();
    for (int chair = 0; chair < 4; chair++) {
      Points points = started ? Points.of(Long.parseLong(words[chair + 1])) : Points.ZERO;
      sittings.add(new Sitting(chairs.get(chair), chair, Form.ONE_GAME.plus(Form.of(points))));
    }
    boolean open = !started || result.endsWith("...");
    return new TableResult(
        UUID.randomUUID(), round, number, chairs, sittings, started ? 4 : 0, started, open);
  }

  private Hall after(TournamentEvent event) {
    tournament = tournament.after(event);
    return this;
  }
}
