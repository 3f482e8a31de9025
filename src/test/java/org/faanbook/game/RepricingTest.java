package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.BO;
import static org.faanbook.game.Given.CAT;
import static org.faanbook.game.Given.DRAW;
import static org.faanbook.game.Given.HKMA;
import static org.faanbook.game.Given.win;

import java.util.UUID;
import org.faanbook.rules.DealerStays;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.junit.jupiter.api.Test;

class RepricingTest {
  private static final Message NAME = Message.of("game.title", 7);

  @Test
  void onlyTheHandsThatComeOutDifferentlyAreStoredAgain() {
    Given table = Given.played(win(ANN, BO, 3), DRAW, win(CAT, BO, 6));

    Repricing repricing = reprice(table, limits(3, 4));

    assertThat(repricing.hands())
        .extracting(PlayedHand::id)
        .containsExactly(table.game().hands().get(2).id());
    assertThat(Given.pointsOfTheFour(repricing.changes()::get)).isEqualTo("0 64 -64 0");
    assertThat(apply(table, repricing).totals()).isEqualTo("32 -96 64 0");
  }

  @Test
  void anotherDealerRuleLeavesEveryDealAsItWasPlayed() {
    Given table = Given.played(win(ANN, BO, 3), win(ANN, BO, 3), win(BO, CAT, 3));

    assertThat(reprice(table, HKMA.withDealerStays(DealerStays.NEVER)).hands()).isEmpty();
  }

  @Test
  void anIllegalHandIsNamed() {
    Given table = Given.played(win(ANN, BO, 5), win(ANN, BO, 3));

    Given.assertRefused(Fault.BELOW_MINIMUM, "rules", () -> reprice(table, limits(4, 10)));
    assertThatThrownBy(() -> reprice(table, limits(4, 10)))
        .hasMessageStartingWith("Game 7, hand 2 ");
  }

  @Test
  void aLongGameTakesSeveralEventsAndKeepsItsTotalsFromPaper() {
    Given table = Given.played();
    for (int hand = 0; hand <= Repricing.MAX_HANDS_PER_EVENT; hand++) {
      table.play(win(ANN, BO, 6));
    }
    table.paperTotals(100, -10, -40, -50, 0);

    Repricing repricing = reprice(table, limits(3, 4));

    assertThat(repricing.changes()).isEmpty();
    assertThat(repricing.events(UUID::randomUUID, UUID.randomUUID()))
        .extracting(event -> event.hands().size())
        .containsExactly(Repricing.MAX_HANDS_PER_EVENT, 1);
    assertThat(apply(table, repricing).totals()).isEqualTo("100 -10 -40 -50");
    assertThat(table.game().hands()).allMatch(hand -> hand.net(ANN).equals(Points.of(64)));
  }

  private static Rules limits(int minimum, int cap) {
    return new Rules(
        HKMA.base(),
        minimum,
        cap,
        HKMA.faan(),
        HKMA.absorbs(),
        HKMA.customs(),
        HKMA.tariff(),
        HKMA.dealerStays(),
        HKMA.winds());
  }

  private static Repricing reprice(Given table, Rules rules) {
    Game game = table.game();
    return Repricing.of(
        new Game(
            game.id(),
            game.club(),
            rules,
            game.chairs(),
            game.players(),
            game.hands(),
            game.setDeal(),
            game.version(),
            game.finished(),
            game.paper()),
        NAME);
  }

  private static Given apply(Given table, Repricing repricing) {
    repricing
        .events(UUID::randomUUID, UUID.randomUUID())
        .forEach(event -> table.when(game -> event));
    return table;
  }
}
