package org.faanbook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.faanbook.journal.StoredJson;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Declaration;
import org.faanbook.scoring.Hand;
import org.faanbook.scoring.Reading;
import org.faanbook.scoring.Score;
import org.faanbook.scoring.Scorer;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Group;
import org.faanbook.tile.Tile;
import org.faanbook.tile.Wind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Counts the taps from winner to saved on the real table page. See docs/performance.md. */
@QuarkusTest
@EnabledIfSystemProperty(named = "wins", matches = ".+", disabledReason = "needs -Dwins=FILE")
class TapCountTest {
  /** Seven pairs take the most taps, so they are played. */
  private static final String RULES =
      "{'base': 'hkma', 'sevenPairs': true, 'dealerStays': 'never', 'winds': %d}";

  private static final int HANDS_PER_GAME = 32;
  private static final double TARGET = 10;

  private record Win(Declaration declared, Score score) {}

  @Test
  void aWinWithItsTilesTakesTenTapsAtMost() throws IOException {
    Map<Wind, Deque<Win>> waiting = winsByRound();
    Map<Reading.Shape, IntSummaryStatistics> byShape = new EnumMap<>(Reading.Shape.class);
    IntSummaryStatistics all = new IntSummaryStatistics();
    try (Browser phone = new Browser()) {
      phone.driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
      for (Wind round : Wind.ALL) {
        while (!waiting.get(round).isEmpty()) {
          // Nearly all of the wins are of the first two rounds, which a game of two winds plays by
          // turns.
          int winds = Math.max(2, round.ordinal() + 1);
          List<Win> wins = nextGame(waiting, round, winds);
          List<?> taps = play(phone, wins, round, winds);
          for (int index = 0; index < wins.size(); index++) {
            int count = ((Number) taps.get(index)).intValue();
            all.accept(count);
            byShape
                .computeIfAbsent(
                    wins.get(index).score().reading().shape(), shape -> new IntSummaryStatistics())
                .accept(count);
          }
        }
      }
    }
    System.out.println("Taps: " + all + "\nTaps by shape: " + byShape);
    assertThat(all.getCount()).isPositive();
    assertThat(all.getAverage()).isLessThanOrEqualTo(TARGET);
  }

  private static Map<Wind, Deque<Win>> winsByRound() throws IOException {
    Rules rules =
        StoredJson.read(RULES.formatted(4).replace('\'', '"'), RuleOptions.class).resolve();
    Map<Wind, Deque<Win>> wins = new EnumMap<>(Wind.class);
    Wind.ALL.forEach(round -> wins.put(round, new ArrayDeque<>()));
    for (WinLine line : WinLine.readAll(Path.of(System.getProperty("wins")))) {
      try {
        wins.get(line.round()).add(new Win(line.declared(), Scorer.score(line.declared(), rules)));
      } catch (Refusal refusal) {
        assertThat(refusal.fault()).isEqualTo(Fault.BELOW_MINIMUM);
      }
    }
    return wins;
  }

  /** Takes a win of each hand's round, until there is none. */
  private static List<Win> nextGame(Map<Wind, Deque<Win>> waiting, Wind first, int winds) {
    return IntStream.range(0, HANDS_PER_GAME)
        .mapToObj(hand -> waiting.get(Wind.at((first.ordinal() + hand / 4) % winds)).poll())
        .takeWhile(Objects::nonNull)
        .toList();
  }

  /**
   * Returns each win's taps, once the server is seen to have given it the faan of its whole hand.
   */
  private static List<?> play(Browser phone, List<Win> wins, Wind round, int winds)
      throws IOException {
    Night night = Night.under(RULES.formatted(winds));
    night.post("games/" + night.game() + "/finish", "").ok();
    String game =
        "games/"
            + night
                .post(
                    "competitions/" + night.competition() + "/games",
                    "{'seats': ['A', 'B', 'C', 'D'], 'dropIn': true}")
                .id();
    night.post(game + "/deal", "{'roundWind': '" + round.id() + "', 'dealer': 'A'}").ok();
    phone.open(night.post(game + "/scorer-links", "").created().get("url").asText());
    phone.sees("#deal", "Hand 1");
    Object taps =
        phone.driver.executeAsyncScript(
            Files.readString(Path.of("src/test/resources/bench/count-taps.js"))
                + "countTaps(arguments[0]).catch(String).then(arguments[1]);",
            IntStream.range(0, wins.size())
                .mapToObj(index -> script(wins.get(index), index % 4))
                .toList());
    assertThat(taps).isInstanceOf(List.class);
    assertThat(night.api().get(game).ok().get("hands"))
        .map(hand -> hand.get("faan").asInt())
        .containsExactlyElementsOf(wins.stream().map(win -> win.score().faan()).toList());
    return (List<?>) taps;
  }

  /** The keys to tap, and what the player knows if the pad asks. */
  private static Map<String, Object> script(Win win, int dealer) {
    Declaration declared = win.declared();
    Function<Wind, String> chair = seat -> "[data-chair='" + (dealer + seat.ordinal()) % 4 + "']";
    List<String> keys =
        new ArrayList<>(
            List.of(
                chair.apply(declared.winner()),
                declared.selfDraw() ? "#self-draw" : chair.apply(declared.discarder()),
                "#tiles"));
    Reading reading = win.score().reading();
    if (reading.shape() == Reading.Shape.SEVEN_PAIRS) {
      keys.add("[data-tap=pairs]");
    }
    for (Group group : reading.groups()) {
      String key = group.kind() == Group.Kind.CHOW ? "chow" : "tile";
      keys.add(
          group.kind() == Group.Kind.SINGLES
              ? "[data-tap=orphans]"
              : "[data-tap=%s][data-tile='%s']".formatted(key, group.first()));
      if (group.kind() == Group.Kind.KONG) {
        keys.add("[data-held]:last-child");
      }
    }
    List<String> exposed =
        reading.groups().stream()
            .filter(Group::exposed)
            .map(group -> group.tiles().stream().map(Tile::toString).collect(Collectors.joining()))
            .toList();
    return Map.of(
        "keys",
        keys,
        "exposed",
        exposed,
        "winningTile",
        ((Hand) declared.claim()).winningTile().toString());
  }
}
