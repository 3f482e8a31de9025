package org.faanbook.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;

/**
 * A game's hands, scored and priced again under other rules. Each hand keeps its winds, its dealer
 * and whether the deal passed, because that is how the table played it. Totals from paper stay as
 * they were written.
 *
 * @param hands the hands that come out differently, as they now are
 */
public record Repricing(Game game, List<PlayedHand> hands) {
  /** A long game takes several events, so that none is large. */
  static final int MAX_HANDS_PER_EVENT = 100;

  /**
   * Refuses if a hand would be illegal.
   *
   * @param game a game whose {@code rules} are the new ones
   * @param name what a refusal calls the game
   */
  public static Repricing of(Game game, Message name) {
    List<PlayedHand> changed = new ArrayList<>();
    int number = 0;
    for (PlayedHand recorded : game.hands()) {
      number++;
      try {
        PlayedHand repriced = priceAgain(game, recorded);
        if (!repriced.equals(recorded)) {
          changed.add(repriced);
        }
      } catch (Refusal illegal) {
        throw illegal.fault().at("rules", "amend.illegal-hand", name, number, illegal.reason());
      }
    }
    return new Repricing(game, List.copyOf(changed));
  }

  /** What each account's total for the game gains or loses. */
  public Map<UUID, Points> changes() {
    return game.paper() == null ? differences(hands) : Map.of();
  }

  public List<GameEvent.Repriced> events(Supplier<UUID> newId, UUID reasonText) {
    List<GameEvent.Repriced> events = new ArrayList<>();
    Paper paper = game.paper();
    for (int first = 0; first < hands.size(); first += MAX_HANDS_PER_EVENT) {
      List<PlayedHand> some =
          hands.subList(first, Math.min(first + MAX_HANDS_PER_EVENT, hands.size()));
      Map<UUID, Points> offset = differences(some);
      offset.replaceAll((account, gain) -> gain.negated());
      paper = paper == null ? null : paper.plus(offset);
      events.add(
          new GameEvent.Repriced(game.id(), newId.get(), reasonText, List.copyOf(some), paper));
    }
    return events;
  }

  private static PlayedHand priceAgain(Game game, PlayedHand recorded) {
    PlayedHand judged =
        new Referee(game.club(), game.rules(), recorded.chairs(), recorded.deal())
            .judge(recorded.id(), recorded.entry());
    return new PlayedHand(
        recorded.id(),
        recorded.deal(),
        recorded.chairs(),
        recorded.entry(),
        judged.scores(),
        judged.transfers(),
        recorded.dealPassed(),
        recorded.dealSet());
  }

  private Map<UUID, Points> differences(List<PlayedHand> repriced) {
    Set<UUID> ids = repriced.stream().map(PlayedHand::id).collect(Collectors.toSet());
    Map<UUID, Points> differences = new LinkedHashMap<>();
    repriced.forEach(hand -> add(differences, hand, 1));
    game.hands().stream()
        .filter(hand -> ids.contains(hand.id()))
        .forEach(hand -> add(differences, hand, -1));
    return differences;
  }

  private static void add(Map<UUID, Points> totals, PlayedHand hand, int sign) {
    hand.accounts()
        .forEach(account -> totals.merge(account, hand.net(account).times(sign), Points::plus));
  }
}
