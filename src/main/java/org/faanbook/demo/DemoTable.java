package org.faanbook.demo;

import io.quarkus.logging.Log;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.game.Change;
import org.faanbook.game.Correction;
import org.faanbook.game.Deal;
import org.faanbook.game.Entry;
import org.faanbook.game.Expected;
import org.faanbook.game.Game;
import org.faanbook.game.PlayedHand;
import org.faanbook.game.Referee;
import org.faanbook.journal.Author;
import org.faanbook.play.Games;
import org.faanbook.play.SidePayments;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.LoadedGame;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Hand;
import org.faanbook.text.Refusal;

/** Plays one random game of the sample club, including mistakes that are then corrected. */
final class DemoTable {

  private final Games games;
  private final UUID id;
  private final Author organiser;
  private final Random random;

  DemoTable(Games games, UUID id, Author organiser, Random random) {
    this.games = games;
    this.id = id;
    this.organiser = organiser;
    this.random = random;
  }

  void play(int mostHands) {
    Game game = LoadedGame.of(GameRow.get(id)).game();
    List<PlayedHand> hands = new ArrayList<>();
    Optional<Deal> deal = game.next();
    while (deal.isPresent() && hands.size() < mostHands) {
      PlayedHand hand =
          legalHand(new Referee(game.club(), game.rules(), game.chairs(), deal.get()));
      games.record(id, hand.entry(), Expected.ANYTHING, organiser);
      hands.add(hand);
      if (random.nextInt(100) < 5) {
        slip(hand, hands.size());
      }
      deal = games.load(id).next();
    }
  }

  /** Adds a win that is called by its patterns, and a payment for a kong. */
  void callAndPay(SidePayments sidePayments) {
    List<UUID> chairs = games.load(id).chairs();
    Claim called = new Claim.Called(List.of(Pattern.HALF_FLUSH, Pattern.ALL_PUNGS));
    games.record(
        id,
        new Entry.Win(chairs.get(1), chairs.get(2), null, called),
        Expected.ANYTHING,
        organiser);
    Map<UUID, Points> kong =
        chairs.stream()
            .collect(
                Collectors.toMap(
                    player -> player, player -> Points.of(player.equals(chairs.get(0)) ? 12 : -4)));
    sidePayments.pay(id, "Concealed kong 暗槓", kong, Expected.ANYTHING, organiser);
  }

  private PlayedHand legalHand(Referee referee) {
    // The kind of hand is chosen once, so that refusals do not tilt the odds toward draws.
    int chance = random.nextInt(100);
    while (true) {
      try {
        return referee.judge(UUID.randomUUID(), entry(referee, chance));
      } catch (Refusal notAWin) {
        Log.tracef("Dealing again: %s", notAWin.getMessage());
      }
    }
  }

  private Entry entry(Referee referee, int chance) {
    List<UUID> players = new ArrayList<>(referee.chairs());
    Collections.shuffle(players, random);
    Rules rules = referee.rules();
    if (chance < 12) {
      return new Entry.Draw();
    }
    if (chance < 13) {
      return new Entry.FalseWin(players.get(0));
    }
    if (chance < 18 && rules.has(Custom.MULTIPLE_WINNERS)) {
      return new Entry.MultipleWin(
          List.of(
              new Entry.Win(players.get(0), players.get(2), null, RandomHand.deal(random, rules)),
              new Entry.Win(players.get(1), players.get(2), null, counted(rules))));
    }
    Claim claim = chance < 75 ? RandomHand.deal(random, rules) : counted(rules);
    if (random.nextInt(100) < 70) {
      return new Entry.Win(players.get(0), players.get(1), null, claim);
    }
    boolean fedFourthSet = claim instanceof Hand hand && hand.melds().size() == 4;
    return new Entry.Win(players.get(0), null, fedFourthSet ? players.get(1) : null, claim);
  }

  private Claim counted(Rules rules) {
    return new Claim.Counted(
        rules.minimum() + random.nextInt(2) + random.nextInt(2) * random.nextInt(4), false);
  }

  private void slip(PlayedHand hand, int number) {
    if (hand.entry() instanceof Entry.Win win && win.discarder() != null) {
      UUID neighbour =
          hand.chairs().stream()
              .filter(each -> !each.equals(win.winner()) && !each.equals(win.discarder()))
              .findFirst()
              .orElseThrow();
      Entry right = new Entry.Win(win.winner(), neighbour, null, win.claim());
      correct(new Correction(number, Change.REPLACED, right, null), "Tapped the wrong discarder");
    } else if (hand.entry() instanceof Entry.Draw && games.load(id).next().isPresent()) {
      games.record(id, hand.entry(), Expected.ANYTHING, organiser);
      correct(new Correction(number + 1, Change.VOIDED, null, null), "Entered twice 入錯兩次");
    }
  }

  private void correct(Correction correction, String reason) {
    games.correct(id, correction, reason, List.of(), organiser);
  }
}
