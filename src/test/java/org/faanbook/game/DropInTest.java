package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.DAN;
import static org.faanbook.game.Given.DRAW;
import static org.faanbook.game.Given.HKMA;
import static org.faanbook.game.Given.hkma;
import static org.faanbook.game.Given.win;

import java.util.Collections;
import java.util.UUID;
import org.faanbook.rules.Points;
import org.junit.jupiter.api.Test;

class DropInTest {
  @Test
  void eastFollowsTheLastWindUntilSomebodyEndsIt() {
    Given table =
        Given.dropInUnder(hkma(2)).play(Collections.nCopies(9, DRAW).toArray(Entry[]::new));

    assertThat(table.deals()).isEqualTo("EA EB EC ED SA SB SC SD EA EB");
    assertThat(table.finish().game().next()).isEmpty();
  }

  @Test
  void aReplayNeverRunsPastItsEnd() {
    Given table = Given.dropInUnder(hkma(1)).play(DRAW, DRAW, DRAW, DRAW);

    table.amend(new Correction(1, Change.INSERTED, DRAW, LaterHands.REPLAY));

    assertThat(table.deals()).isEqualTo("EA EB EC ED EA EB");
  }

  @Test
  void anyNumberOfPeopleCanPassThrough() {
    Given table = Given.dropInUnder(HKMA);
    UUID north = DAN;
    for (int guest = 0; guest < 100; guest++) {
      UUID next = new UUID(2, guest);
      table.change(north, next).play(win(ANN, next, 3));
      north = next;
    }

    assertThat(table.game().players()).hasSize(104);
    assertThat(table.totals()).isEqualTo("3200 0 0 0");
    assertThat(table.game().total(new UUID(2, 50))).isEqualTo(Points.of(-32));
  }
}
