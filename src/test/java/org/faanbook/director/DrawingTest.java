package org.faanbook.director;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.faanbook.testing.Api;
import org.faanbook.testing.TournamentDay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class DrawingTest {
  @Test
  void sixteenPlayFiveRoundsWithoutARepeatEvenWithASubstitute() {
    TournamentDay day = TournamentDay.of(16);
    List<List<Integer>> all = new ArrayList<>();
    for (int number = 1; number <= 5; number++) {
      JsonNode round = day.draw("no-repeats");
      assertThat(round.get("number").asInt()).isEqualTo(number);
      // The fifth round repeats a wind, which may be one of the only two that the substitute has
      // had.
      assertThat(round.at("/review/windSpread").asInt()).isLessThanOrEqualTo(number < 5 ? 1 : 2);
      all.addAll(day.tables(round).values());
      day.post("rounds", "{'seating': 'random'}").refused(409, "out-of-turn");
      day.finish(round);
      if (number == 2) {
        day.players()
            .add(
                day.post("entrants/substitute", "{'leaving': '#7', 'name': 'P17'}")
                    .ok()
                    .at("/entrants/16/player")
                    .asText());
      }
    }
    assertThat(TournamentDay.repeats(all)).isZero();
    assertThat(all.stream().filter(seats -> seats.contains(17))).hasSize(3);
  }

  @Test
  void aWithdrawalChangesNobodyElsesHistoryAndByesGoRound() {
    TournamentDay day = TournamentDay.of(7);
    List<Integer> byes = new ArrayList<>();
    List<JsonNode> rounds = new ArrayList<>();
    for (int number = 1; number <= 3; number++) {
      JsonNode round = day.draw("no-repeats");
      rounds.add(round);
      byes.addAll(day.numbers(round.get("byes")));
      day.finish(round);
    }
    assertThat(byes.subList(0, 6)).doesNotHaveDuplicates();
    assertThat(byes).hasSize(9).contains(1, 2, 3, 4, 5, 6, 7);

    day.withdraw(3);
    for (int number = 1; number <= 3; number++) {
      assertThat(day.tables(day.get("rounds/" + number).ok()))
          .isEqualTo(day.tables(rounds.get(number - 1)));
    }
    List<List<Integer>> all =
        new ArrayList<>(rounds.stream().map(round -> day.tables(round).get(1)).toList());
    int before = TournamentDay.repeats(all);
    JsonNode next = day.draw("no-repeats");
    all.add(day.tables(next).get(1));
    assertThat(all.get(3)).doesNotContain(3);
    assertThat(next.at("/review/repeats")).hasSize(TournamentDay.repeats(all) - before);
  }

  @Test
  void aDraftSaysWhatItGivesUpAndIsSwappedBeforeAnybodySeesIt() {
    TournamentDay day = TournamentDay.of(8);
    day.post("entrants/change", "{'players': ['#1', '#5'], 'team': 'Kowloon'}").ok();
    day.post("schedule", "{'text': '1-2-3-4\\n5-6-7-8\\n\\n1-2-5-6\\n3-4-7-8'}").ok();
    day.finish(day.draw("schedule"));

    JsonNode review = day.post("draft", "{'seating': 'schedule'}").ok().get("review");
    assertThat(TournamentDay.each(review.get("repeats")).map(day::numbers))
        .containsExactlyInAnyOrder(List.of(1, 2), List.of(5, 6), List.of(3, 4), List.of(7, 8));
    assertThat(TournamentDay.each(review.get("teamClashes")).map(day::numbers))
        .containsExactly(List.of(1, 5));
    assertThat(review.get("windSpread").asInt()).isEqualTo(2);
    assertThat(day.get("rounds").ok().get("rounds")).hasSize(1);

    assertThat(
            day.post("draft/swap", "{'first': '#5', 'second': '#7'}")
                .ok()
                .at("/review/teamClashes"))
        .isEmpty();
    day.post("draft/publish", "{'attempt': 1}").refused(409, "out-of-turn");
    assertThat(day.tables(day.post("draft/publish", "{'attempt': 0}").created()).values())
        .containsExactly(List.of(1, 2, 7, 6), List.of(3, 4, 5, 8));
    day.post("draft/publish", "{}").refused(409, "out-of-turn");
  }

  @Test
  void mendingBreaksUpTheEmptiestTableAndLeavesStartedOnesAlone() {
    TournamentDay day = TournamentDay.of(16);
    List<String> games = day.seat("1 2 3 4", "5 6 7 8", "9 10 11 12", "13 14 15 16");
    day.win(games.get(3), 13, 14, 3);
    List.of(1, 5, 6, 7).forEach(day::withdraw);

    assertThat(day.numbers(day.post("draft", "{'seating': 'mend'}").ok().at("/review/moved")))
        .containsExactly(8);
    JsonNode mended = day.post("draft/publish", "{}").created();
    assertThat(day.tables(mended))
        .isEqualTo(
            Map.of(1, List.of(8, 2, 3, 4), 3, List.of(9, 10, 11, 12), 4, List.of(13, 14, 15, 16)));
    assertThat(TournamentDay.games(mended))
        .containsExactly(games.get(0), games.get(2), games.get(3));
    assertThat(day.column("games")).isEqualTo("- 1 1 1 - - - 1 1 1 1 1 1 1 1 1");
    assertThat(day.api().get("clubs/" + day.club() + "/standings").ok().findValuesAsText("games"))
        .hasSize(12)
        .containsOnly("1");
    day.post("games/" + games.get(1) + "/hands", "{'type': 'draw'}").refused(409, "game-over");

    day.enter(1, "");
    JsonNode withLatecomer =
        day.post("rounds", "{'seating': 'mend', 'oddPlayers': 'fillers'}").created();
    assertThat(day.tables(withLatecomer).get(2)).containsExactlyInAnyOrder(17, 0, 0, 0);
    assertThat(day.tables(withLatecomer)).containsAllEntriesOf(day.tables(mended));
    assertThat(day.api().get("clubs/" + day.club() + "/standings").ok().get("rows"))
        .as("stand-ins have no rank")
        .hasSize(13);
    day.post("rounds", "{'seating': 'random', 'redraw': true}").refused(409, "out-of-turn");
  }

  @Test
  void aKnockOutSendsOnEachTablesBest() {
    TournamentDay day = TournamentDay.of(12);
    List<String> games = day.seat("1 2 3 4", "5 6 7 8", "9 10 11 12");
    day.totals(games.get(0), 300, 200, 100, -600);
    day.totals(games.get(1), 3, 2, -2, -3);
    day.post("draft", "{'seating': 'knock-out', 'advance': 1}").refused(409, "out-of-turn");
    day.totals(games.get(2), -4, -1, 1, 4);

    JsonNode draft = day.post("draft", "{'seating': 'knock-out', 'advance': 1}").ok();
    assertThat(day.numbers(draft.at("/draft/tables/0/seats")))
        .as("three winners, and the best of the rest")
        .containsExactlyInAnyOrder(1, 5, 12, 2);
    JsonNode round = day.post("rounds", "{'seating': 'knock-out', 'advance': 2}").created();
    assertThat(day.tables(round).values().stream().flatMap(List::stream))
        .containsExactlyInAnyOrder(1, 2, 5, 6, 11, 12, 3, 10);
    day.finish(round);
    assertThat(day.draw("swiss").get("games")).as("those who went out stay out").hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 2 3 4\\n5 6 7 8                     | 4 entrants have no seat, among them: P9, P10, P11, P12
      1 2 3 4\\n5 6 7                       | Line 2 has 3 entries
      1 2 3 4\\n5 6 7 13                    | Line 2: “13” is neither
      P1,P2,P3,P4\\n5 6 7 8\\n9 10 11 1     | Line 3: “1” already has a seat
      \\n                                   | from 1 to 40 rounds
      """)
  void aScheduleThatDoesNotFitIsRefusedWhole(String text, String detail) {
    TournamentDay day = TournamentDay.of(12);
    assertThat(
            day.post("schedule", "{'text': '" + text + "'}")
                .refused(422, "bad-schedule")
                .get("detail")
                .asText())
        .contains(detail);
    day.post("rounds", "{'seating': 'schedule'}").refused(409, "out-of-turn");
  }

  @Test
  void onlyThoseWhoCheckedInAreDrawn() {
    TournamentDay day = TournamentDay.of(3);
    day.enter(2, ", 'checkedIn': false");
    day.post("rounds", "{'seating': 'swiss'}").refused(409, "too-few-waiting");
    day.post("entrants/change", "{'players': ['#5'], 'status': 'checked-in'}").ok();
    assertThat(day.tables(day.draw("swiss")).get(1)).containsExactlyInAnyOrder(1, 2, 3, 5);
    day.post("entrants/remove", "{'players': ['#5']}").refused(409, "out-of-turn");
    assertThat(day.post("entrants/remove", "{'players': ['#4']}").ok().get("entrants")).hasSize(4);
  }

  @ParameterizedTest
  @CsvSource({"1,- -32 -64 0 96", "2,32 -32 -64 0 64", "3,96 -32 -64 0 0"})
  void aSubstituteTakesTheHandsFromTheStatedOne(int fromHand, String points) {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    day.win(game, 1, 2, 3);
    day.win(game, 1, 3, 4);
    day.enter(1, ", 'checkedIn': false");
    day.post("entrants/substitute", "{'leaving': '#1', 'taking': '#5', 'fromHand': 4}")
        .refused(422, "bad-value");
    day.post(
            "entrants/substitute",
            "{'leaving': '#1', 'taking': '#5', 'fromHand': " + fromHand + "}")
        .ok();

    assertThat(day.column("points")).isEqualTo(points);
    assertThat(day.column("tablePoints")).as("the chair came first").endsWith(" 1 0 2 4");
    day.win(game, 5, 4, 3);
  }

  @Test
  void anyoneCanAskForAPlanWithinItsLimits() {
    JsonNode plan =
        Api.anyone().post("seating-plans", "{'players': 32, 'rounds': 10, 'seed': 1}").ok();
    List<List<Integer>> tables =
        TournamentDay.each(plan.get("rounds"))
            .flatMap(TournamentDay::each)
            .map(table -> TournamentDay.each(table).map(JsonNode::asInt).toList())
            .toList();
    assertThat(tables)
        .hasSize(80)
        .allMatch(seats -> seats.stream().allMatch(player -> player >= 1 && player <= 32));
    assertThat(TournamentDay.repeats(tables)).isZero().isEqualTo(plan.get("repeats").asInt());
    for (String beyond :
        List.of("30, 'rounds': 1", "516, 'rounds': 1", "16, 'rounds': 41", "0, 'rounds': 0")) {
      Api.anyone().post("seating-plans", "{'players': " + beyond + "}").refused(422, "bad-value");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      rounds    | {'seating': 'swiss', 'top': 6}                  | 422 | top
      rounds    | {'seating': 'swiss', 'carry': 50}               | 400 | carry
      rounds    | {'seating': 'swiss', 'top': 4, 'carry': 101}    | 422 | carry
      rounds    | {'seating': 'swiss', 'top': 4, 'advance': 1}    | 400 | advance
      rounds    | {'seating': 'danish'}                           | 400 | seating
      format    | {'tablePoints': [0, 1, 2, 4]}                   | 422 | tablePoints
      format    | {'tieBreaks': ['lots', 'most-wins']}            | 422 | tieBreaks
      format    | {'rankBy': 'lots'}                              | 422 | rankBy
      format    | {'plannedRounds': 41}                           | 422 | plannedRounds
      entrants  | {'names': [' , Team']}                          | 422 | names[0]
      entrants  | {}                                              | 400 | players
      penalties | {'player': '#1', 'points': -1, 'reason': 'x'}   | 422 | points
      penalties | {'player': '#1', 'points': 1, 'reason': ' '}    | 422 | reason
      penalties | {'player': '#1', 'points': 1, 'to': 'table', 'reason': 'x'} | 422 | to
      appeals   | {'entry': '#1', 'reason': 'x'}                  | 422 | entry
      """)
  void badInputNamesItsField(String path, String body, int status, String field) {
    assertThat(TournamentDay.of(8).post(path, body).expect(status).json().get("field").asText())
        .isEqualTo(field);
  }
}
