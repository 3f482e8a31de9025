package org.faanbook.simulation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the books should say, with none of the product's code: lists of what happened, added up
 * afresh at every question. Players are numbers, and prices are HKMA's, from its payment table.
 */
final class NaiveClub {
  static final int PLAYERS = 6;

  /** For first to fourth place. Any number of players can share them without a fraction. */
  static final List<Integer> TABLE_POINTS = List.of(240, 120, 60, 0);

  /**
   * What the discarder pays at 3 to 10 faan. On a self-draw, each of the others pays half of it.
   */
  private static final int[] PRICE = {32, 64, 96, 128, 192, 256, 384, 512};

  final List<Competition> competitions = new ArrayList<>();
  final List<Game> games = new ArrayList<>();
  final List<Payment> payments = new ArrayList<>();
  final Set<Integer> partiesToReversals = new HashSet<>();

  /** A winner of -1 is a draw, and a discarder of -1 a self-draw. */
  record Hand(List<Integer> chairs, int winner, int discarder, int faan) {
    int net(int player, int cap) {
      if (winner < 0 || !chairs.contains(player)) {
        return 0;
      }
      int price = PRICE[Math.min(faan, cap) - 3];
      if (discarder < 0) {
        return player == winner ? (chairs.size() - 1) * price / 2 : -price / 2;
      }
      return player == winner ? price : player == discarder ? -price : 0;
    }
  }

  record SidePayment(String id, Map<Integer, Integer> gains) {}

  record Payment(String id, int from, int to, long cents) {}

  static final class Competition {
    final String id;
    int centsPerPoint;
    int cap = 10;
    boolean voided;

    Competition(String id, int centsPerPoint) {
      this.id = id;
      this.centsPerPoint = centsPerPoint;
    }
  }

  static final class Game {
    final String id;
    final Competition competition;
    final boolean dropIn;
    final List<Hand> hands = new ArrayList<>();
    final List<SidePayment> sidePayments = new ArrayList<>();
    final Set<Integer> players;
    List<Integer> chairs;
    int version = 1;
    boolean finished;
    boolean voided;

    /**
     * The cap that its hands are priced under, which an amendment leaves alone while it is void.
     */
    int cap;

    Game(String id, Competition competition, List<Integer> chairs, boolean dropIn) {
      this.id = id;
      this.competition = competition;
      this.chairs = chairs;
      this.dropIn = dropIn;
      players = new HashSet<>(chairs);
      cap = competition.cap;
    }

    boolean counts() {
      return !voided && !competition.voided;
    }

    int total(int player) {
      return hands.stream().mapToInt(hand -> hand.net(player, cap)).sum()
          + sidePayments.stream().mapToInt(side -> side.gains().getOrDefault(player, 0)).sum();
    }

    /** The deal passes unless the dealer wins. */
    int nextDealer() {
      int chair = 0;
      for (Hand hand : hands) {
        chair = hand.winner() == hand.chairs().get(chair) ? chair : (chair + 1) % chairs.size();
      }
      return chairs.get(chair);
    }

    /** Takes on its competition's cap, which is one more event if any hand's faan change. */
    void reprice() {
      if (hands.stream()
          .anyMatch(hand -> Math.min(hand.faan(), cap) != Math.min(hand.faan(), competition.cap))) {
        version++;
      }
      cap = competition.cap;
    }

    /** Those who are level share what their places earn. */
    int tablePoints(int player) {
      if (!finished || hands.isEmpty() || !players.contains(player)) {
        return 0;
      }
      long above = players.stream().filter(other -> total(other) > total(player)).count();
      long level = players.stream().filter(other -> total(other) == total(player)).count();
      return TABLE_POINTS.stream().skip(above).limit(level).mapToInt(each -> each).sum()
          / (int) level;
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

  Stream<Game> counted() {
    return games.stream().filter(Game::counts);
  }

  int points(int player, Predicate<Game> within) {
    return counted().filter(within).mapToInt(game -> game.total(player)).sum();
  }

  long wins(int player) {
    return counted()
        .flatMap(game -> game.hands.stream())
        .filter(hand -> hand.winner() == player)
        .count();
  }

  long tablePoints(int player) {
    return counted().mapToInt(game -> game.tablePoints(player)).sum();
  }

  long playCents(int player) {
    return counted()
        .mapToLong(game -> (long) game.total(player) * game.competition.centsPerPoint)
        .sum();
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
