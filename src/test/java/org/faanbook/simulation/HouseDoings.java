package org.faanbook.simulation;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.faanbook.testing.Reply;

/** The steps of a {@link Simulation} that are house play, or amend a whole game or night. */
final class HouseDoings {
  private static final String REASON = "{'reason': 'x'}";

  private final Simulation simulation;
  private final NaiveClub model;
  private final Random random;

  HouseDoings(Simulation simulation) {
    this.simulation = simulation;
    model = simulation.model;
    random = simulation.random;
  }

  /** One player is paid by each of the others, or pays each. */
  void payOnTheSide() {
    NaiveClub.Game game = simulation.anyCounted();
    int player = simulation.any(game.chairs);
    int each = simulation.any(List.of(1, 2, 8, -4));
    Map<Integer, Integer> gains = new TreeMap<>();
    game.chairs.forEach(
        other -> gains.put(other, other == player ? each * (game.chairs.size() - 1) : -each));
    StringJoiner points = new StringJoiner(", ", "{", "}");
    gains.forEach((other, gain) -> points.add(Simulation.name(other) + ": " + gain));
    String id = change(game, "side-payments", "{'reason': 'x', 'points': " + points + "}").id();
    game.sidePayments.add(new NaiveClub.SidePayment(id, gains));
  }

  void voidSidePayment() {
    List<NaiveClub.Game> games =
        model.counted().filter(game -> !game.sidePayments.isEmpty()).toList();
    if (!games.isEmpty()) {
      NaiveClub.Game game = simulation.any(games);
      NaiveClub.SidePayment payment =
          game.sidePayments.remove(random.nextInt(game.sidePayments.size()));
      simulation.send("side-payments/" + payment.id() + "/void", REASON).ok();
      game.version++;
    }
  }

  void changeChair() {
    NaiveClub.Game game = simulation.gameWithRoom();
    if (game.dropIn) {
      int leaving = simulation.any(game.chairs);
      int taking =
          simulation.any(
              IntStream.range(0, NaiveClub.PLAYERS)
                  .boxed()
                  .filter(each -> !game.chairs.contains(each))
                  .toList());
      change(
              game,
              "chairs",
              "{'leaving': %s, 'taking': %s}"
                  .formatted(Simulation.name(leaving), Simulation.name(taking)))
          .ok();
      game.chairs = game.chairs.stream().map(each -> each == leaving ? taking : each).toList();
      game.players.add(taking);
    }
  }

  /** This must leave everything as it was, whoever has left the table since the hand. */
  void undoAndRestore() {
    NaiveClub.Game game = simulation.anyCounted();
    if (!game.hands.isEmpty()) {
      String route = "hands/" + (1 + random.nextInt(game.hands.size())) + "/corrections";
      change(game, route, "{'reason': 'x', 'laterHands': 'replay', 'void': true}").created();
      change(game, route, "{'reason': 'x', 'laterHands': 'replay', 'restore': true}").created();
    }
  }

  void finishGame() {
    NaiveClub.Game game = simulation.gameWithRoom();
    change(game, "finish", "").ok();
    game.finished = true;
    simulation.auditor.checkLeague();
  }

  void amend() {
    NaiveClub.Competition night = simulation.any(model.competitions);
    night.centsPerPoint = simulation.any(List.of(25, 50, 200));
    night.cap = 6 + random.nextInt(5);
    simulation
        .send(
            "competitions/" + night.id + "/amend",
            "{'reason': 'x', 'stake': '%s', 'rules': {'base': 'hkma', 'cap': %d}}"
                .formatted(BigDecimal.valueOf(night.centsPerPoint, 2), night.cap))
        .ok();
    model.counted().forEach(NaiveClub.Game::reprice);
  }

  /** At most one game is void at a time, so that restoring comes up as often as voiding. */
  void voidOrRestoreGame() {
    NaiveClub.Game game =
        model.games.stream()
            .filter(each -> each.voided)
            .findFirst()
            .orElseGet(simulation::anyCounted);
    change(game, game.voided ? "restore" : "void", REASON).ok();
    game.voided = !game.voided;
    if (!game.voided) {
      game.reprice();
    }
  }

  void voidAndRestoreNight() {
    NaiveClub.Competition night = simulation.any(model.competitions);
    simulation.send("competitions/" + night.id + "/void", REASON).ok();
    night.voided = true;
    simulation.auditor.checkTotals();
    simulation.auditor.checkLeague();
    simulation.send("competitions/" + night.id + "/restore", REASON).ok();
    night.voided = false;
  }

  private Reply change(NaiveClub.Game game, String route, String body) {
    game.version++;
    return simulation.send("games/" + game.id + "/" + route, body);
  }
}
