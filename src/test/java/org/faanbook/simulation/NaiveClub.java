package org.faanbook.simulation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/**
 * What the books should say, with none of the product's code: lists of what happened, added up
 * afresh at every question. Players are numbers, and prices are HKMA's, from its payment table.
 */
final class NaiveClub {
  static final int PLAYERS = 6;

  /** What the discarder pays at 3 to 10 faan. On a self-draw, each of the three pays half of it. */
  private static final int[] PRICE = {32, 64, 96, 128, 192, 256, 384, 512};

  final List<Game> games = new ArrayList<>();
  final List<Payment> payments = new ArrayList<>();
  final Set<Integer> partiesToReversals = new HashSet<>();

  /** A winner of -1 is a draw, and a discarder of -1 a self-draw. */
  record Hand(List<Integer> chairs, int winner, int discarder, int faan) {
    int net(int player) {
      if (winner < 0 || !chairs.contains(player)) {
        return 0;
      }
      int price = PRICE[faan - 3];
      if (discarder < 0) {
        return player == winner ? 3 * price / 2 : -price / 2;
      }
      return player == winner ? price : player == discarder ? -price : 0;
    }
  }

  record Payment(String id, int from, int to, long cents) {}

  static final class Game {
    final String id;
    final String competition;
    final int centsPerPoint;
    final List<Hand> hands = new ArrayList<>();
    List<Integer> chairs;
    int version = 1;

    Game(String id, String competition, int centsPerPoint, List<Integer> chairs) {
      this.id = id;
      this.competition = competition;
      this.centsPerPoint = centsPerPoint;
      this.chairs = chairs;
    }

    int total(int player) {
      return hands.stream().mapToInt(hand -> hand.net(player)).sum();
    }

    /** The deal passes unless the dealer wins. */
    int nextDealer() {
      int chair = 0;
      for (Hand hand : hands) {
        chair = hand.winner() == hand.chairs().get(chair) ? chair : (chair + 1) % 4;
      }
      return chairs.get(chair);
    }

    /** Whatever was logged for one of the two seats belongs to the other player. */
    void swap(int first, int second, int fromHand) {
      IntUnaryOperator other =
          player -> player == first ? second : player == second ? first : player;
      chairs = chairs.stream().map(other::applyAsInt).toList();
      for (int index = fromHand - 1; index < hands.size(); index++) {
        Hand hand = hands.get(index);
        hands.set(
            index,
            new Hand(
                hand.chairs().stream().map(other::applyAsInt).toList(),
                other.applyAsInt(hand.winner()),
                other.applyAsInt(hand.discarder()),
                hand.faan()));
      }
    }
  }

  int points(int player, Predicate<Game> counts) {
    return games.stream().filter(counts).mapToInt(game -> game.total(player)).sum();
  }

  long wins(int player) {
    return games.stream()
        .flatMap(game -> game.hands.stream())
        .filter(hand -> hand.winner() == player)
        .count();
  }

  long playCents(int player) {
    return games.stream().mapToLong(game -> (long) game.total(player) * game.centsPerPoint).sum();
  }

  long balanceCents(int player) {
    return playCents(player)
        + payments.stream()
            .mapToLong(
                each ->
                    each.from() == player ? each.cents() : each.to() == player ? -each.cents() : 0)
            .sum();
  }
}
