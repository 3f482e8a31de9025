package org.faanbook.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.faanbook.competition.Form;
import org.faanbook.competition.Places;
import org.faanbook.competition.Sitting;
import org.faanbook.ledger.Transfer;
import org.faanbook.rules.Points;

/** Each ranked player's lines, round by round: their games and places, byes and penalties. */
final class Scorecards {
  private final Format format;
  private final Map<UUID, Entrant> entrants;
  private final Set<Absence> absences;
  private final Map<UUID, List<Placing.Line>> cards = new HashMap<>();
  private final Map<PlayerRound, Adjustment> adjustments = new LinkedHashMap<>();

  private record PlayerRound(UUID player, int round) {}

  /** What penalties did to one player in one round, as offender or as receiver. */
  private record Adjustment(Points points, Points tablePoints, boolean penalised) {
    static final Adjustment NONE = new Adjustment(Points.ZERO, Points.ZERO, false);

    Adjustment plus(Adjustment other) {
      return new Adjustment(
          points.plus(other.points),
          tablePoints.plus(other.tablePoints),
          penalised || other.penalised);
    }
  }

  private Scorecards(Tournament tournament) {
    format = tournament.format();
    entrants = tournament.byPlayer();
    absences = Set.copyOf(tournament.absences());
  }

  /**
   * Returns the cards of those who have earned a place, by a game or a bye. Until any game is
   * seated, everyone who is checked in is listed.
   */
  static Map<UUID, List<Placing.Line>> of(Proceedings proceedings, int lastRound) {
    Tournament tournament = proceedings.tournament();
    Scorecards all = new Scorecards(tournament);
    tournament.entrants().stream()
        .filter(each -> each.present() && !each.filler())
        .forEach(each -> all.cards.put(each.player(), new ArrayList<>()));
    tournament.penalties().stream()
        .filter(each -> each.stands() && each.round() <= lastRound)
        .forEach(all::addPenalty);
    proceedings.tables().stream().filter(table -> table.round() <= lastRound).forEach(all::score);
    for (int round = 1; round <= Math.min(lastRound, tournament.rounds().size()); round++) {
      for (UUID player : proceedings.byesIn(round)) {
        all.addLineWithoutGame(new PlayerRound(player, round), true);
      }
    }
    List.copyOf(all.adjustments.keySet()).stream()
        .filter(
            playerRound ->
                all.entrants.containsKey(playerRound.player)
                    || all.cards.containsKey(playerRound.player))
        .forEach(playerRound -> all.addLineWithoutGame(playerRound, false));
    if (proceedings.tables().stream().anyMatch(table -> table.round() <= lastRound)) {
      all.cards.values().removeIf(lines -> lines.stream().noneMatch(Placing.Line::attended));
    }
    all.cards.values().forEach(lines -> lines.sort(Comparator.comparing(Placing.Line::round)));
    return all.cards;
  }

  private void addPenalty(Penalty penalty) {
    adjustments.merge(
        new PlayerRound(penalty.player(), penalty.round()),
        new Adjustment(penalty.points().negated(), penalty.tablePoints().negated(), true),
        Adjustment::plus);
    for (Transfer transfer : penalty.transfers()) {
      adjustments.merge(
          new PlayerRound(transfer.to(), penalty.round()),
          new Adjustment(transfer.points(), Points.ZERO, false),
          Adjustment::plus);
    }
  }

  /**
   * Adds a game's lines. Places go to chairs, by the combined points of the ranked players who used
   * each chair, and the last of those players gets the table points. Fillers take no place, so they
   * cannot push anybody down.
   */
  private void score(TableResult table) {
    List<Sitting> ranked =
        table.sittings().stream()
            .filter(each -> isRanked(each.player()) && !wasAbsent(each, table.round()))
            .toList();
    Map<UUID, Adjustment> taken = new HashMap<>();
    Map<Integer, Points> byChair = new HashMap<>();
    Map<Integer, UUID> lastIn = new HashMap<>();
    for (Sitting sitting : ranked) {
      Adjustment adjustment = takeAdjustment(new PlayerRound(sitting.player(), table.round()));
      taken.put(sitting.player(), adjustment);
      byChair.merge(sitting.chair(), sitting.form().points().plus(adjustment.points), Points::plus);
      if (!table.chairs().get(sitting.chair()).equals(lastIn.get(sitting.chair()))) {
        lastIn.put(sitting.chair(), sitting.player());
      }
    }
    Map<Integer, Places.Placed<Integer>> places = new HashMap<>();
    Places.of(
            byChair.keySet(),
            Comparator.comparing((Integer chair) -> requireNonNull(byChair.get(chair))).reversed())
        .forEach(place -> places.put(place.item(), place));
    for (Sitting sitting : ranked) {
      Places.Placed<Integer> own = requireNonNull(places.get(sitting.chair()));
      int above = own.place() - 1;
      boolean placed = !table.waiting() && sitting.player().equals(lastIn.get(sitting.chair()));
      Exact earned =
          placed
              ? Exact.mean(format.tablePoints().subList(above, above + own.sharedBy()))
              : Exact.ZERO;
      Adjustment adjustment = requireNonNull(taken.get(sitting.player()));
      add(
          sitting.player(),
          new Placing.Line(
              table.round(),
              table.game(),
              placed ? own.place() : null,
              sitting.form().plus(Form.of(adjustment.points)),
              earned.plus(Exact.of(adjustment.tablePoints)),
              false,
              adjustment.penalised));
    }
  }

  /**
   * Adds a line for a bye, or for penalties in a round that the player missed. A bye is worth an
   * average game: no points, and the mean of the table points.
   */
  private void addLineWithoutGame(PlayerRound playerRound, boolean bye) {
    Adjustment adjustment = takeAdjustment(playerRound);
    Exact earned = bye ? Exact.mean(format.tablePoints()) : Exact.ZERO;
    if (isRanked(playerRound.player)) {
      add(
          playerRound.player,
          new Placing.Line(
              playerRound.round,
              null,
              null,
              Form.of(adjustment.points),
              earned.plus(Exact.of(adjustment.tablePoints)),
              bye,
              adjustment.penalised));
    }
  }

  /** Points or wins show that somebody did play, though they withdrew before any were entered. */
  private boolean wasAbsent(Sitting sitting, int round) {
    Form form = sitting.form();
    return absences.contains(new Absence(sitting.player(), round))
        && form.points().signum() == 0
        && form.wins() + form.dealIns() == 0;
  }

  private Adjustment takeAdjustment(PlayerRound playerRound) {
    return requireNonNullElse(adjustments.remove(playerRound), Adjustment.NONE);
  }

  private void add(UUID player, Placing.Line line) {
    cards.computeIfAbsent(player, unused -> new ArrayList<>()).add(line);
  }

  /**
   * Everyone but a filler is ranked, even a player who was seated manually without being entered.
   */
  private boolean isRanked(UUID player) {
    Entrant entrant = entrants.get(player);
    return entrant == null || !entrant.filler();
  }
}
