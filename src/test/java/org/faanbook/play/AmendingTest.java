package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.faanbook.archive.ArchiveCheck;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.TournamentDay;
import org.faanbook.testing.Treasurer;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AmendingTest {
  private static final String CAP_4 = "'rules': {'base': 'hkma', 'cap': 4}";

  private final Night night =
      Night.start(
          Api.administrator(),
          "'rules': 'hkma', 'stake': '10'",
          "link",
          "Mei",
          "José",
          "陳大文",
          "Peter");
  private final Treasurer treasurer = new Treasurer(night);
  private final String competition = "competitions/" + night.competition();

  @Test
  void aWrongStakeIsPreviewedAndReachesTheNextStatementAsAnAdjustment() {
    night.play(win('A', 'B', 3));
    JsonNode issued = treasurer.closePeriod();

    JsonNode preview = night.post(competition + "/amend?preview=true", "{'stake': '0.10'}").ok();
    assertThat(treasurer.column(preview, "amount")).isEqualTo("A -316.80, B 316.80");
    assertThat(treasurer.balances()).isEqualTo("A 320.00, B -320.00");

    JsonNode amended =
        amend(
                "'stake': '0.10', 'name': 'Saturday', 'date': '2026-03-14', 'basis': '"
                    + preview.get("basis").asText()
                    + "'")
            .refused(409, "stale-preview");
    assertThat(amended.get("field").asText()).isEqualTo("basis");
    amend("'stake': '0.10', 'basis': '" + preview.get("basis").asText() + "'").ok();
    amended = amend("'name': 'Saturday', 'date': '2026-03-14'").ok();

    assertThat(
            List.of(
                amended.get("name").asText(),
                amended.get("date").asText(),
                amended.get("stake").asText()))
        .containsExactly("Saturday", "2026-03-14", "0.10");
    assertThat(treasurer.balances()).isEqualTo("A 3.20, B -3.20");
    assertThat(treasurer.reread(issued).get("rows")).isEqualTo(issued.get("rows"));
    assertThat(treasurer.column(treasurer.closePeriod(), "adjustments"))
        .isEqualTo("A -316.80, B 316.80");

    amend("'stake': '0'").ok();
    assertThat(treasurer.balances()).isEmpty();
    assertThat(treasurer.column(treasurer.closePeriod(), "adjustments"))
        .isEqualTo("A -3.20, B 3.20");
    amend("'stake': '0.5'").ok();
    assertThat(treasurer.column(treasurer.closePeriod(), "adjustments"))
        .isEqualTo("A 16.00, B -16.00");
    night.verify();
  }

  @Test
  void aPreviewGoesStaleOnlyIfItsFiguresChange() {
    night.play(win('A', 'B', 3));
    String stake = "'stake': '1', 'basis': '" + basis("'stake': '1'") + "'";
    String name = "'name': 'Saturday', 'basis': '" + basis("'name': 'Saturday'") + "'";
    String voiding =
        "'void': true, 'basis': '"
            + night
                .post(
                    "games/" + night.game() + "/hands/1/corrections?preview=true",
                    "{'reason': 'x', 'void': true}")
                .ok()
                .get("basis")
                .asText()
            + "'";
    night.correct(1, "'replacement': " + win('A', 'B', 4)).created();

    amend(stake).refused(409, "stale-preview");
    night.correct(1, voiding).refused(409, "stale-preview");
    amend(name).ok();
  }

  @Test
  void newRulesPriceTheHandsAgainAndKeepWhatTheyReplaced() throws IOException {
    night.play(win('A', 'B', 3));
    String hand = night.log(win('C', 'B', 6)).id();
    Night paper = night.anotherGame();
    paper.play(win('A', 'D', 6));
    paper
        .post(
            "games/" + paper.game() + "/totals",
            "{'east': 100, 'south': 0, 'west': 0, 'north': -100}")
        .ok();

    JsonNode preview = night.post(competition + "/amend?preview=true", "{" + CAP_4 + "}").ok();
    assertThat(treasurer.column(preview, "points")).isEqualTo("B 64, C -64");
    assertThat(preview.get("hands").asInt()).isEqualTo(2);
    amend(CAP_4).ok();

    assertThat(night.totals()).isEqualTo("32 -96 64 0");
    assertThat(paper.totals()).isEqualTo("100 0 0 -100");
    assertThat(night.balances()).isEqualTo("1320.00 -960.00 640.00 -1000.00");
    assertThat(night.api().get("/hands/" + hand).page().select(".revision").text())
        .contains("amended rules", "Agreed at the table", "6 faan");
    night.play(win('A', 'B', 9));
    night.correct(2, "'void': true, 'laterHands': 'keep'").created();
    assertThat(night.totals()).isEqualTo("96 -96 0 0");

    night.verify();
    assertThat(night.api().get("admin/verify?club=" + night.club()).ok().get("repriced")).isEmpty();
    byte[] archive = night.api().get("clubs/" + night.club() + "/archive").response().asByteArray();
    ArchiveCheck check = ArchiveCheck.of(new ByteArrayInputStream(archive));
    assertThat(check.scored()).isEqualTo(7);
    assertThat(check.repriced()).isEmpty();
  }

  @Test
  void anIllegalHandStopsItAllUntilItsGameIsVoid() {
    night.play(win('A', 'B', 5));
    Night second = night.anotherGame();
    second.play(win('C', 'D', 6), win('A', 'B', 3));
    String rules = "'name': 'Saturday', 'rules': {'base': 'hkma', 'minimum': 4, 'cap': 4}";
    int events = night.events().size();

    assertThat(amend(rules).refused(422, "below-minimum").get("detail").asText())
        .startsWith("Game 2, hand 2 ");
    assertThat(night.events()).hasSize(events);

    night.post("games/" + second.game() + "/void", "{'reason': 'A trial'}").ok();
    amend(rules).ok();
    night.post("games/" + second.game() + "/restore", "").refused(422, "below-minimum");
    amend(CAP_4).ok();
    night.post("games/" + second.game() + "/restore", "").ok();
    assertThat(night.standings()).isEqualTo("96 -96 64 -64");
    night.verify();
  }

  @Test
  void gamesThatAreOverStayOverAndNewDealerRulesStartWithTheNextHand() {
    amend("'rules': {'base': 'hkma', 'winds': 1}").ok();
    night.play(win('B', 'A', 3), win('C', 'A', 3), win('D', 'A', 3), win('A', 'B', 3));
    Night open = night.anotherGame();
    open.play(win('A', 'B', 3));

    amend("'rules': {'base': 'hkma', 'winds': 2, 'dealerStays': 'never'}").ok();
    open.play(win('A', 'B', 3));

    assertThat(night.deals()).isEqualTo("east:A east:B east:C east:D over");
    assertThat(open.deals()).isEqualTo("east:A east:A east:B");
    assertThat(night.api().get(competition + "/floor").ok().get("openGames")).hasSize(1);
    night.verify();
  }

  @Test
  void aFinishedTournamentKeepsItsRulesUntilItIsReopened() {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    day.win(game, 1, 2, 6);
    day.post("games/" + game + "/finish", "").ok();
    day.post("finish", "").ok();

    day.post("amend", "{'reason': 'x', 'name': 'Spring Open'}").ok();
    day.post("amend", "{'reason': 'x', " + CAP_4 + "}").refused(409, "competition-finished");
    day.post("reopen", "{'reason': 'x'}").ok();
    JsonNode amended = day.post("amend", "{'reason': 'x', " + CAP_4 + "}").ok();

    assertThat(amended.at("/rules/dealerStays").asText()).isEqualTo("never");
    assertThat(day.column("points")).isEqualTo("64 -64 0 0");
  }

  @Test
  void badRequestsNameTheirField() {
    assertThat(
            night
                .post(competition + "/amend", "{'stake': '1'}")
                .refused(400, "missing-field")
                .get("field")
                .asText())
        .isEqualTo("reason");
    night.post(competition + "/amend", "{'reason': 'x'}").refused(400, "missing-field");
    assertThat(amend("'stake': '-1'").refused(422, "bad-value").get("field").asText())
        .isEqualTo("stake");
    int events = night.events().size();
    amend("'stake': '10.00', 'name': 'Friday', 'rules': 'hkma'").ok();
    assertThat(night.events()).hasSize(events);
  }

  private Reply amend(String terms) {
    return night.post(competition + "/amend", "{'reason': 'Agreed at the table', " + terms + "}");
  }

  private String basis(String terms) {
    return night
        .post(competition + "/amend?preview=true", "{" + terms + "}")
        .ok()
        .get("basis")
        .asText();
  }
}
