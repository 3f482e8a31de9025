package org.faanbook.league.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.competition.Form;
import org.faanbook.competition.LeagueRules;
import org.faanbook.rules.Points;
import org.faanbook.text.Coded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeagueTableTest {
  private static final List<Points> PLACE_POINTS = Stream.of(10, 6, 3).map(Points::of).toList();

  /**
   * A plays three nights, B two and C one. An outing is its points, games and hands, its place in
   * the night, and its places in games, where "1/2" is a first place shared by two.
   */
  private static final Map<Character, List<String>> OUTINGS =
      new TreeMap<>(
          Map.of(
              'A', List.of("100 1 16 1 1", "-40 2 20 3 4 2", "30 1 4 1/2 1/2"),
              'B', List.of("60 1 16 2 2", "30 1 4 1/2 1/2"),
              'C', List.of("90 1 10 1/3 1/3")));

  @ParameterizedTest(name = "{0}, best {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      points                  |   | 1 A 90, 1 B 90, 1 C 90
      points                  | 2 | 1 A 130, 2 B 90, 2 C 90
      points-per-hand         |   | 1 C 9, 2 B 4.5, 3 A 2.25
      points-per-hand         | 2 | 1 C 9, 2 A 6.5, 3 B 4.5
      points-per-game         |   | 1 C 90, 2 B 45, 3 A 22.5
      table-points            |   | 1 A 9, 2 B 5, 3 C 2.33
      table-points            | 1 | 1 A 4, 2 B 3, 3 C 2.33
      points-and-table-points |   | 1 A 99, 2 B 95, 3 C 92.33
      placings                |   | 1 A 21, 2 B 14, 3 C 6.33
      placings                | 2 | 1 A 18, 2 B 14, 3 C 6.33
      """)
  void theSameResultsGiveEachRuleItsOwnTable(String rankBy, Integer best, String table) {
    assertThat(shown(tableOf(OUTINGS, rankBy, best, LeagueRules.DEFAULT.least()))).isEqualTo(table);
  }

  @Test
  void thoseWhoHavePlayedTooLittleComeLastWithWhatTheyLack() {
    LeagueTable table =
        tableOf(OUTINGS, "points-per-hand", null, new LeagueRules.LeastPlay(20, null, 2));

    assertThat(shown(table)).isEqualTo("1 B 4.5, 2 A 2.25, null C 9");
    assertThat(table.lines().get(2).toGo()).isEqualTo(new LeagueTable.ToGo(10, 0, 1));
  }

  @Test
  void scoresThatOnlyLookTheSameAreNotLevel() {
    Map<Character, List<String>> close =
        new TreeMap<>(Map.of('A', List.of("33 1 100 1"), 'B', List.of("1 1 3 1")));

    assertThat(shown(tableOf(close, "points-per-hand", null, LeagueRules.DEFAULT.least())))
        .isEqualTo("1 B 0.33, 2 A 0.33");
  }

  private static LeagueTable tableOf(
      Map<Character, List<String>> written,
      String rankBy,
      Integer best,
      LeagueRules.LeastPlay least) {
    Map<UUID, List<Outing>> outings = new LinkedHashMap<>();
    written.forEach(
        (player, lines) ->
            outings.put(new UUID(0, player), lines.stream().map(LeagueTableTest::outing).toList()));
    return new LeagueTable(
        new LeagueRules(
            Coded.parse(LeagueRules.LeagueMeasure.class, rankBy),
            LeagueRules.DEFAULT.tablePoints(),
            PLACE_POINTS,
            best,
            least,
            LeagueRules.DEFAULT.counts()),
        outings);
  }

  private static Outing outing(String line) {
    String[] words = line.split(" ");
    Form form =
        new Form(
            Points.of(Integer.parseInt(words[0])),
            Integer.parseInt(words[1]),
            Integer.parseInt(words[2]),
            0,
            0,
            0);
    List<Outing.Finish> finishes =
        Stream.of(words)
            .skip(3)
            .map(word -> (word + "/1").split("/"))
            .map(parts -> new Outing.Finish(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])))
            .toList();
    return new Outing(
        UUID.randomUUID(),
        LocalDate.EPOCH,
        form,
        finishes.get(0),
        finishes.subList(1, finishes.size()));
  }

  private static String shown(LeagueTable table) {
    return table.lines().stream()
        .map(
            line ->
                line.rank()
                    + " "
                    + (char) line.player().getLeastSignificantBits()
                    + " "
                    + line.score().rounded())
        .collect(Collectors.joining(", "));
  }
}
