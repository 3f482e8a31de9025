package org.faanbook.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.faanbook.api.RequestReader;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.demo.RandomHand;
import org.faanbook.disputes.Disputes;
import org.faanbook.game.Expected;
import org.faanbook.game.Game;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.ledger.Money;
import org.faanbook.play.NewAnnouncement;
import org.faanbook.play.api.GamesApi;
import org.faanbook.play.api.ScoreRequest;
import org.faanbook.play.api.SidePaymentsApi;
import org.faanbook.rules.Points;
import org.faanbook.rules.Preset;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Condition;
import org.faanbook.scoring.ConditionCheck;
import org.faanbook.scoring.Declaration;
import org.faanbook.scoring.Pricing;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.settling.Settling;
import org.faanbook.text.Language;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Tile;
import org.faanbook.tile.Wind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Any input is taken, or refused in both languages. For a longer run: {@code -Dcases=200000
 * -Dseed=7}.
 */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
  private static final int CASES = Integer.getInteger("cases", 10_000);
  private static final List<String> WRITTEN =
      List.of("123m456m789m1z", "一二三萬 東風 紅中紅中 發財", "🀇🀏🀐🀘🀙🀡🀀🀄️", "１２３ｍ，５５Ｚ 梅蘭", "");

  private final Noise noise = new Noise(Long.getLong("seed", 1));

  @Test
  void notationThatIsReadCanBeWrittenAndReadAgain() {
    fuzz(
        () -> noise.mangled(noise.any(WRITTEN)),
        text -> {
          List<Tile> tiles = Notation.read(text);
          if (tiles.size() <= Notation.LONGEST / 2) {
            assertThat(Notation.read(Notation.write(tiles))).isEqualTo(tiles);
          }
        });
  }

  @Test
  void aMangledHandIsPricedToZeroOrRefused() {
    Rules rules = Preset.named("wikipedia").rules();
    fuzz(
        () -> {
          WrittenHand hand = WrittenHand.of(RandomHand.deal(noise.random, rules));
          return request(
              "{\"base\": \"wikipedia\", \"minimum\": 0}",
              new WrittenHand(
                  sometimesMangled(hand.concealed()),
                  hand.melds().stream()
                      .map(
                          meld ->
                              new WrittenHand.WrittenMeld(
                                  meld.kind(), sometimesMangled(meld.tiles())))
                      .toList(),
                  sometimesMangled(hand.winningTile()),
                  sometimesMangled(hand.bonusTiles()),
                  hand.conditions()));
        },
        FuzzTest::price);
  }

  @Test
  void rulesThatAreTakenCanBeStoredAndPriceEveryFaan() {
    fuzz(
        noise::rules,
        json -> {
          Rules rules = RequestReader.read(json.getBytes(UTF_8), RuleOptions.class).resolve();
          String stored = StoredJson.write(rules);
          assertThat(StoredJson.write(StoredJson.read(stored, Rules.class))).isEqualTo(stored);
          assertThat(RuleOptions.describing(rules).resolve()).isEqualTo(rules);
          assertThat(Pricing.falseWin(rules).signum()).isNotNegative();
          IntStream.rangeClosed(0, rules.cap()).forEach(rules.tariff()::unit);
          price(request(json, WrittenHand.of(RandomHand.deal(noise.random, rules))));
        });
  }

  @Test
  void aSidePaymentMovesExactlyWhatWasAskedOrIsRefused() {
    List<UUID> players = IntStream.range(0, 4).mapToObj(each -> new UUID(0, each)).toList();
    fuzz(
        () -> noise.sidePayment(players),
        json -> {
          Map<UUID, Points> asked =
              RequestReader.read(json.getBytes(UTF_8), SidePaymentsApi.NewSidePayment.class)
                  .points();
          Game paid =
              afterOneEvent(
                  game -> game.payOnTheSide(game.id(), game.id(), asked, Expected.ANYTHING));
          asked.forEach((player, points) -> assertThat(paid.total(player)).isEqualTo(points));
        });
  }

  @Test
  void chipCountsLeaveNoPointOverOrAreRefused() {
    fuzz(
        noise::chips,
        json -> {
          GamesApi.PaperTotals asked =
              RequestReader.read(json.getBytes(UTF_8), GamesApi.PaperTotals.class);
          List<Points> chips = List.of(asked.east(), asked.south(), asked.west());
          Points stack = requireNonNullElse(asked.stack(), Points.ZERO);
          Points club = requireNonNullElse(asked.club(), Points.ZERO);
          Game ended =
              afterOneEvent(game -> game.enterChips(chips, stack, club, Expected.ANYTHING));
          assertThat(ended.chairs().stream().map(player -> ended.total(player).plus(stack)))
              .isEqualTo(chips);
          assertThat(ended.total(ended.club())).isEqualTo(club);
        });
  }

  /** Returns a game of three after an event that has been stored and read again. */
  private static Game afterOneEvent(Function<Game, GameEvent> decide) {
    List<UUID> chairs = IntStream.range(0, 3).mapToObj(each -> new UUID(0, each)).toList();
    UUID id = new UUID(1, 0);
    Rules rules = Preset.named("hkma").rules();
    GameEvent started = Game.startOnNight(id, id, chairs, false);
    GameEvent event = decide.apply(Game.from(List.of(started), id, rules));
    return Game.from(
        List.of(started, StoredJson.read(StoredJson.write(event), event.getClass())), id, rules);
  }

  @Test
  void whatAMemberTypesIsKeptOnOneLineOrRefused() {
    fuzz(
        () -> "{\"reason\": \"" + noise.mangled("唔係我出銃, FPS 9123 4567") + "\"}",
        json -> {
          Disputes.NewDispute asked =
              RequestReader.read(json.getBytes(UTF_8), Disputes.NewDispute.class);
          assertThat(TypedText.reason("reason", asked.reason()))
              .isNotBlank()
              .doesNotContain("\n", "\0");
        });
  }

  @Test
  void aClaimedAmountIsAboveZeroOrRefused() {
    fuzz(
        () -> "{\"to\": null, \"amount\": \"" + sometimesMangled("32.50") + "\"}",
        json -> {
          Settling.NewPaymentClaim asked =
              RequestReader.read(json.getBytes(UTF_8), Settling.NewPaymentClaim.class);
          assertThat(Money.paid("amount", asked.amount()).signum()).isPositive();
        });
  }

  @Test
  void anAnnouncementThatIsTakenIsTakenAgainUnchanged() {
    fuzz(
        () ->
            "{\"startsAt\": %s, \"venue\": %s, \"notes\": %s, \"places\": %s, \"entryFee\": %s}"
                .formatted(
                    new TextNode(sometimesMangled("19:30")),
                    new TextNode(sometimesMangled("Upstairs 樓上")),
                    new TextNode(sometimesMangled("Bring tea.\r\n\t請帶茶。")),
                    sometimesMangled("12"),
                    new TextNode(sometimesMangled("50.5"))),
        json -> {
          NewAnnouncement taken =
              RequestReader.read(json.getBytes(UTF_8), NewAnnouncement.class)
                  .checked(CompetitionKind.TOURNAMENT);
          assertThat(taken.checked(CompetitionKind.TOURNAMENT)).isEqualTo(taken);
          assertThat(taken.venue() + taken.notes()).doesNotContain("\r", "\t", "\0");
        });
  }

  private String sometimesMangled(String tiles) {
    return noise.random.nextInt(4) == 0 ? noise.mangled(tiles) : tiles;
  }

  private String request(String rules, WrittenHand hand) {
    return """
        {"rules": %s, "roundWind": "east", "winner": "south", %s, "hand": %s}"""
        .formatted(
            rules,
            noise.any(List.of("\"selfDraw\": true", "\"discarder\": \"east\"")),
            StoredJson.write(hand));
  }

  private static void price(String request) {
    ScoreRequest asked = RequestReader.read(request.getBytes(UTF_8), ScoreRequest.class);
    // The API also answers this for hands that are still incomplete.
    Declaration declared =
        new Declaration(Wind.EAST, Wind.SOUTH, Wind.WEST, null, asked.hand().read());
    assertThat(ConditionCheck.possible(declared, asked.rules().resolve()))
        .doesNotContain(Condition.HEAVENLY);
    ScoreRequest.PricedWin win = asked.answer();
    assertThat(win.payments().values().stream().mapToLong(Points::hundredths).sum()).isZero();
  }

  private static void fuzz(Supplier<String> inputs, Consumer<String> use) {
    int refused = 0;
    for (int tried = 0; tried < CASES; tried++) {
      String input = inputs.get();
      try {
        use.accept(input);
      } catch (Refusal refusal) {
        refused++;
        assertThat(refusal.fault().status()).as(input).isIn(400, 422);
        for (Language language : Language.values()) {
          assertThat(refusal.reason().in(language.locale())).as(input).isNotBlank();
        }
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError(input, failure);
      }
    }
    assertThat(refused).as("both ways are well tried").isBetween(CASES / 20, CASES - CASES / 20);
  }
}
