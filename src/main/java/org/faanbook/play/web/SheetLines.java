package org.faanbook.play.web;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.faanbook.app.PagePath;
import org.faanbook.game.PlayedHand;
import org.faanbook.game.SidePayment;
import org.faanbook.projection.LoadedGame;
import org.faanbook.projection.Names;
import org.faanbook.rules.Points;
import org.faanbook.tile.Wind;

/** Puts a game's hands and side payments in the order of play, and keeps the running totals. */
final class SheetLines {
  private final LoadedGame loaded;
  private final Names names;
  private final boolean crowded;
  private final Map<UUID, String> reasons;
  private final Map<UUID, Points> totals = new HashMap<>();
  private final List<GameModel.Round> rounds = new ArrayList<>();

  SheetLines(LoadedGame loaded, Names names, boolean crowded) {
    this.loaded = loaded;
    this.names = names;
    this.crowded = crowded;
    reasons = loaded.sideReasons();
  }

  List<GameModel.Round> byRound() {
    Deque<LoadedGame.SideLine> sides = new ArrayDeque<>(loaded.sideLines());
    Wind wind = Wind.EAST;
    for (LoadedGame.Line line : loaded.lines()) {
      wind = line.hand().deal().roundWind();
      while (!sides.isEmpty() && sides.getFirst().precedes(line)) {
        add(wind, lineOf(sides.removeFirst()));
      }
      add(wind, lineOf(line));
    }
    for (LoadedGame.SideLine side : sides) {
      add(wind, lineOf(side));
    }
    return rounds;
  }

  private void add(Wind wind, GameModel.Line line) {
    Wind shown = loaded.row().dropIn ? null : wind;
    if (rounds.isEmpty() || rounds.get(rounds.size() - 1).wind() != shown) {
      rounds.add(new GameModel.Round(shown, new ArrayList<>()));
    }
    rounds.get(rounds.size() - 1).lines().add(line);
  }

  private GameModel.Line lineOf(LoadedGame.Line line) {
    PlayedHand hand = line.hand();
    return new GameModel.Line(
        line.row().number,
        PagePath.hand(hand.id()),
        HandSummaryModel.of(hand, names),
        names.of(hand.dealer()),
        !line.stands(),
        line.row().corrected,
        hand.clubShare(),
        cells(hand.chairs(), hand::net, line.stands()));
  }

  private GameModel.Line lineOf(LoadedGame.SideLine side) {
    SidePayment payment = side.payment();
    return new GameModel.Line(
        null,
        null,
        GameModel.sideStory(requireNonNull(reasons.get(payment.reasonText()))),
        null,
        !side.row().stands(),
        false,
        Points.ZERO,
        cells(payment.players(), payment::net, side.row().stands()));
  }

  private List<GameModel.Cell> cells(
      List<UUID> involved, Function<UUID, Points> net, boolean stands) {
    List<GameModel.Cell> cells = new ArrayList<>();
    for (UUID player : crowded ? involved : loaded.game().players()) {
      Points payment = net.apply(player);
      Points total = totals.merge(player, stands ? payment : Points.ZERO, Points::plus);
      cells.add(
          new GameModel.Cell(player, names.of(player), involved.contains(player), payment, total));
    }
    return cells;
  }
}
