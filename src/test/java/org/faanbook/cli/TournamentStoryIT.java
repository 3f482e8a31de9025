package org.faanbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.TournamentDay;
import org.junit.jupiter.api.Test;

/**
 * A whole day, with its mishaps, on the built package. Expected points are added up here from what
 * each table wrote down.
 */
class TournamentStoryIT {
  private final Random random = new Random(62);
  private final Map<Integer, Integer> points = new TreeMap<>();
  private final List<List<Integer>> met = new ArrayList<>();
  private TournamentDay day;

  @Test
  void sixtyTwoPlayFourRoundsAndAFinal() throws Exception {
    Path home = Scratch.folder();
    Packaged service = new Packaged(home, Map.of("FAANBOOK_ADMIN_TOKEN", Api.TOKEN));
    try {
      day =
          TournamentDay.of(
              service.awaitReady().bearing(Api.TOKEN), 62, "'rules': 'hkma', 'plannedRounds': 4");
      day.post("format", "{'tieBreaks': ['lots']}").ok();
      day.post("lots", "").ok();
      play(draw("no-repeats"));
      play(threeWithdrawAfterTheDraw());

      JsonNode third = draw("no-repeats");
      String penalty =
          day.post(
                  "penalties", "{'player': '#9', 'points': 64, 'to': 'table', 'reason': 'Talking'}")
              .id();
      String appeal =
          day.post("appeals", "{'entry': '" + penalty + "', 'reason': 'It was the next table'}")
              .id();
      JsonNode clock = day.post("clock", "{'action': 'start'}").ok();
      service.kill();
      service = service.again();
      service.awaitReady();
      assertThat(day.get("rounds/3").ok().get("clock")).isEqualTo(clock);
      play(third);
      assertThat(day.get("standings").ok().get("provisional").asBoolean()).isTrue();
      day.post("appeals/" + appeal + "/decide", "{'upheld': true, 'reason': 'So it was'}").ok();
      play(draw("no-repeats"));
      assertThat(TournamentDay.repeats(met))
          .as("only those who had to move may have met somebody again")
          .isLessThanOrEqualTo(3);

      List<String> expected = playTheFinal();
      day.post("finish", "").ok();
      day.post("reveal", "").ok();
      assertThat(day.api().get("admin/verify").ok().get("ok").asBoolean()).isTrue();
      assertEverybodySees(expected, service.port());
    } finally {
      service.close();
      Scratch.delete(home);
    }
  }

  private JsonNode draw(String seating) {
    return day.post("rounds", "{'seating': '" + seating + "', 'oddPlayers': 'fillers'}").created();
  }

  private JsonNode threeWithdrawAfterTheDraw() {
    Map<Integer, List<Integer>> drawn = day.tables(draw("no-repeats"));
    List.of(60, 61, 62).forEach(day::withdraw);
    JsonNode mended = draw("mend");
    Map<Integer, List<Integer>> tables = day.tables(mended);
    assertThat(tables).hasSize(15);
    long moved =
        tables.entrySet().stream()
            .flatMap(
                table ->
                    table.getValue().stream()
                        .filter(
                            player -> player > 0 && !drawn.get(table.getKey()).contains(player)))
            .count();
    assertThat(moved).as("at most what is left of one table").isLessThanOrEqualTo(3);

    return mended;
  }

  /** One hand is logged at each table, and the rest is on paper. */
  private void play(JsonNode round) {
    for (JsonNode game : round.get("games")) {
      List<Integer> seats = day.numbers(game.get("seats"));
      met.add(seats);
      day.post(
              "games/" + game.get("id").asText() + "/hands",
              "{'type': 'win', 'winner': '"
                  + game.at("/seats/0").asText()
                  + "', 'selfDraw': true, 'faan': 3}")
          .created();
      int[] made = random.ints(4, -400, 400).toArray();
      made[3] = -made[0] - made[1] - made[2];
      day.totals(game.get("id").asText(), made[0], made[1], made[2], made[3]);
      IntStream.range(0, 4)
          .forEach(chair -> points.merge(seats.get(chair), made[chair], Integer::sum));
    }
    points.remove(0);
  }

  /** Returns the final order, as lines such as "1 P17 320". */
  private List<String> playTheFinal() {
    List<Integer> lots = day.numbers(day.get("tournament").ok().get("lots"));
    Comparator<Integer> bestFirst =
        Comparator.<Integer, Integer>comparing(player -> -points.get(player))
            .thenComparing(lots::indexOf);
    List<Integer> finalists =
        points.keySet().stream().filter(player -> player < 60).sorted(bestFirst).limit(4).toList();
    day.post("hide", "{'fromRound': 5}").ok();
    JsonNode last = day.post("rounds", "{'seating': 'knock-out', 'top': 4}").created();
    assertThat(day.tables(last).get(1)).containsExactlyInAnyOrderElementsOf(finalists);
    finalists.forEach(player -> points.put(player, 0));
    play(last);
    List<Integer> order =
        points.keySet().stream()
            .sorted(
                Comparator.<Integer, Boolean>comparing(player -> !finalists.contains(player))
                    .thenComparing(bestFirst))
            .toList();
    return order.stream()
        .map(player -> (order.indexOf(player) + 1) + " P" + player + " " + points.get(player))
        .toList();
  }

  private void assertEverybodySees(List<String> expected, int port) {
    assertThat(expected).hasSize(62);
    Api anyone = new Api(port, Map.of());
    assertThat(
            anyone
                .get("competitions/" + day.id() + "/results.csv")
                .expect(200)
                .text()
                .lines()
                .skip(1)
                .map(line -> line.replace("\"", "").split(","))
                .map(cells -> cells[0] + " " + cells[1] + " " + cells[3]))
        .containsExactlyElementsOf(expected);
    try (Browser browser = new Browser("en", Browser.WIDTH, Browser.HEIGHT, port)) {
      browser.open("/competitions/" + day.id());
      assertThat(lines(browser, "#ranking tbody tr", ".rank, bdi, td b"))
          .containsExactlyElementsOf(expected);
      browser.open("/competitions/" + day.id() + "/projector");
      assertThat(lines(browser, ".places:not(.teams) tbody tr", "td"))
          .containsExactlyElementsOf(expected);
    }
  }

  private static List<String> lines(Browser browser, String rows, String cells) {
    Object lines =
        browser.driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].map(row => [...row.querySelectorAll(arguments[1])].map(cell => cell.textContent).join(' '))",
            rows,
            cells);
    return ((List<?>) lines)
        .stream().map(line -> line.toString().replace("+", "").replace('−', '-')).toList();
  }
}
