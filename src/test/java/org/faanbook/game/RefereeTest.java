package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.BETTER_IN_THE_SOUTH;
import static org.faanbook.game.Given.BO;
import static org.faanbook.game.Given.CAT;
import static org.faanbook.game.Given.CHAIRS;
import static org.faanbook.game.Given.CLUB;
import static org.faanbook.game.Given.DAN;
import static org.faanbook.game.Given.DRAW;
import static org.faanbook.game.Given.EVE;
import static org.faanbook.game.Given.HKMA;
import static org.faanbook.game.Given.assertRefused;
import static org.faanbook.game.Given.hkma;
import static org.faanbook.game.Given.pointsOfTheFour;
import static org.faanbook.game.Given.selfDraw;
import static org.faanbook.game.Given.win;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.rules.Custom;
import org.faanbook.rules.DealerStays;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.text.Fault;
import org.faanbook.tile.Wind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What one hand pays. Points are listed for Ann, Bo, Cat and Dan, and Ann deals. */
class RefereeTest {
  private static final Rules SEVERAL_WINNERS = hkma(4, Custom.MULTIPLE_WINNERS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # rules       | faan | Bo wins on Cat's discard | Bo self-draws
      hkma          |  3   | 0 32 -32 0               | -16 48 -16 -16
      hkma          |  5   | 0 96 -96 0               | -48 144 -48 -48
      hkma          | 10   | 0 512 -512 0             | -256 768 -256 -256
      hkma          | 13   | 0 512 -512 0             | -256 768 -256 -256
      mahjong-house | 10   | 0 192 -192 0             | -64 192 -64 -64
      san-francisco |  4   | -16 64 -32 -16           | -32 96 -32 -32
      wikipedia     | 13   | 0 384 -384 0             | -192 576 -192 -192
      """)
  void aWinIsPaidByThePresetsTableUpToItsCap(
      String preset, int faan, String onDiscard, String selfDrawn) {
    assertThat(pays(preset, win(BO, CAT, faan))).isEqualTo(onDiscard);
    assertThat(pays(preset, selfDraw(BO, faan))).isEqualTo(selfDrawn);
  }

  @Test
  void theDealerGetsNoBonus() {
    assertThat(pays("hkma", win(ANN, CAT, 3))).isEqualTo("32 0 -32 0");
  }

  @Test
  void aDrawPaysNothing() {
    assertThat(judge(HKMA, DRAW).transfers()).isEmpty();
  }

  @Test
  void aLiablePlayerPaysAloneButUnderHkmaOnlyForASelfDraw() {
    Claim threeFaan = new Claim.Counted(3, false);
    assertThat(pays("hkma", new Entry.Win(BO, null, DAN, threeFaan))).isEqualTo("0 48 0 -48");
    assertThat(pays("hkma", new Entry.Win(BO, CAT, DAN, threeFaan))).isEqualTo("0 32 -32 0");
    assertThat(pays("san-francisco", new Entry.Win(BO, CAT, DAN, threeFaan)))
        .isEqualTo("0 32 0 -32");
  }

  @Test
  void aRobbedKongIsPaidAsADiscardButUnderHkmaAsAWholeSelfDraw() {
    Entry robbed = win(BO, CAT, new Claim.Counted(3, true));
    assertThat(pays("san-francisco", robbed)).isEqualTo("-8 32 -16 -8");
    assertThat(pays("hkma", robbed)).isEqualTo("0 48 -48 0");
  }

  @Test
  void aFalseWinPaysEachOfTheOthersOneUnitAtTheCap() {
    assertThat(pays("hkma", new Entry.FalseWin(CAT))).isEqualTo("128 128 -384 128");
    assertThat(pays("wikipedia", new Entry.FalseWin(CAT))).isEqualTo("96 96 -288 96");
  }

  @Test
  void seatWindsFollowTheDealer() {
    Referee boDeals = new Referee(CLUB, HKMA, CHAIRS, new Deal(Wind.EAST, 1));
    assertThat(boDeals.judge(UUID.randomUUID(), win(CAT, DAN, BETTER_IN_THE_SOUTH)).faanOf(CAT))
        .isEqualTo(4);
    assertThat(boDeals.judge(UUID.randomUUID(), win(BO, DAN, BETTER_IN_THE_SOUTH)).faanOf(BO))
        .isEqualTo(3);
  }

  @Test
  void theRoundWindAddsToTheSeatWind() {
    Referee southRound = new Referee(CLUB, HKMA, CHAIRS, new Deal(Wind.SOUTH, 0));
    assertThat(southRound.judge(UUID.randomUUID(), win(BO, DAN, BETTER_IN_THE_SOUTH)).faanOf(BO))
        .isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # dealer stays | after winning | after losing | after a draw | after a false win
      ON_WIN         | stays         | passes       | passes       | passes
      ON_WIN_OR_DRAW | stays         | passes       | stays        | passes
      NEVER          | passes        | passes       | passes       | passes
      """)
  void theRulesSayWhenTheDealPasses(
      DealerStays stays, String won, String lost, String drawn, String falseWin) {
    assertThat(Stream.of(win(ANN, BO, 3), win(BO, CAT, 3), DRAW, new Entry.FalseWin(CAT)))
        .map(entry -> judge(HKMA.withDealerStays(stays), entry).dealPassed() ? "passes" : "stays")
        .containsExactly(won, lost, drawn, falseWin);
  }

  @Test
  void severalWinnersAreEachPaidAsIfAloneAndADealerAmongThemStays() {
    PlayedHand hand = judge(SEVERAL_WINNERS, together(win(ANN, DAN, 3), win(BO, DAN, 5)));
    assertThat(pointsOfTheFour(hand::net)).isEqualTo("32 96 0 -128");
    assertThat(hand.dealPassed()).isFalse();
  }

  @Test
  void severalWinnersAreRefusedUnlessTheClubPlaysThat() {
    assertRefused(
        Fault.MULTIPLE_WINNERS_NOT_PLAYED,
        "type",
        () -> judge(HKMA, together(win(ANN, DAN, 3), win(BO, DAN, 3))));
  }

  @Test
  void nobodyWinsTwiceOnOneDiscard() {
    assertRefused(
        Fault.IMPOSSIBLE_CONDITIONS,
        "wins",
        () -> judge(SEVERAL_WINNERS, together(win(BO, DAN, 3), win(BO, DAN, 4))));
  }

  @Test
  void twoWinnersCannotBothHoldAPungOfOneTile() {
    Entry both = together(win(ANN, DAN, BETTER_IN_THE_SOUTH), win(BO, DAN, BETTER_IN_THE_SOUTH));
    assertRefused(Fault.IMPOSSIBLE_TILES, "wins", () -> judge(SEVERAL_WINNERS, both));
  }

  @Test
  void aCountedWinMustMeetTheMinimum() {
    assertRefused(Fault.BELOW_MINIMUM, "faan", () -> judge(HKMA, win(BO, CAT, 2)));
    assertRefused(
        Fault.BELOW_MINIMUM,
        "wins[1].faan",
        () -> judge(SEVERAL_WINNERS, together(win(ANN, DAN, 3), win(BO, DAN, 2))));
  }

  @Test
  void theWinnerIsNotTheDiscarder() {
    assertRefused(Fault.IMPOSSIBLE_CONDITIONS, "discarder", () -> judge(HKMA, win(BO, BO, 3)));
  }

  @Test
  void everyoneNamedInAHandSitsAtTheTable() {
    assertRefused(Fault.NOT_AT_TABLE, "winner", () -> judge(HKMA, win(EVE, BO, 3)));
    assertRefused(Fault.NOT_AT_TABLE, "discarder", () -> judge(HKMA, win(BO, EVE, 3)));
    assertRefused(Fault.NOT_AT_TABLE, "offender", () -> judge(HKMA, new Entry.FalseWin(EVE)));
  }

  private static Entry together(Entry.Win... wins) {
    return new Entry.MultipleWin(List.of(wins));
  }

  private static String pays(String preset, Entry entry) {
    return pointsOfTheFour(judge(Preset.named(preset).rules(), entry)::net);
  }

  private static PlayedHand judge(Rules rules, Entry entry) {
    return new Referee(CLUB, rules, CHAIRS, Deal.FIRST).judge(UUID.randomUUID(), entry);
  }
}
