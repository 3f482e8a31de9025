package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RestoringHandsTest {
  private static final String VOID = "'void': true";
  private static final String RESTORE = "'restore': true";

  private final Night night =
      Night.start(
          Api.administrator(), "'rules': 'hkma'", "link", "Mei", "José", "陳大文", "Peter", "Wing");
  private final String game = "games/" + night.game();

  private List<String> handIds() {
    List<String> ids = new ArrayList<>();
    night.state().get("hands").forEach(hand -> ids.add(hand.get("id").asText()));
    return ids;
  }

  @Test
  void undosAreUndoneLatestFirst() {
    night.play(win('B', 'A', 3), win('C', 'A', 4));
    List<String> ids = handIds();
    night.correct(2, VOID).created();
    night.correct(1, VOID).created();

    night.correct(1, RESTORE).created();
    assertThat(night.totals()).isEqualTo("-32 32 0 0");
    night.correct(2, RESTORE).created();

    assertThat(handIds()).isEqualTo(ids);
    assertThat(night.standings()).isEqualTo("-96 32 64 0");
    assertThat(night.deals()).isEqualTo("east:A east:B east:C");
    assertThat(
            night.api().get("players/" + night.players().get(2) + "/record").ok().get("bestHands"))
        .hasSize(1);
    night.correct(2, RESTORE).refused(404, "not-found");
    night.correct(2, RESTORE + ", 'version': 6").refused(409, "stale-game");
    night.verify();
  }

  @Test
  void theLeaversWinIsSavedAgainAsItWasPlayed() {
    night.play("{'type': 'win', 'winner': 'D', 'selfDraw': true, 'faan': 3}");
    night.post(game + "/chairs", "{'leaving': 'D', 'taking': 'E'}").ok();
    night.correct(1, VOID).created();

    night.correct(1, RESTORE + ", 'replacement': " + win('E', 'A', 4)).refused(422, "not-at-table");
    night
        .correct(
            1,
            RESTORE + ", 'replacement': " + win('D', 'A', 4).replace("}", ", 'note': 'Last tile'}"))
        .created();

    assertThat(night.standings()).isEqualTo("-64 0 0 64 0");
    assertThat(night.state().at("/hands/0/note").asText()).isEqualTo("Last tile");
    assertThat(night.state().at("/seats/3").asText()).isEqualTo(night.players().get(4));
    night.verify();
  }

  @Test
  void aDealThatWasSetForTheHandIsUsedUpAgain() {
    night.post(game + "/deal", "{'roundWind': 'west', 'dealer': 'C'}").ok();
    night.play(win('A', 'B', 3));
    night.correct(1, VOID).created();

    night.correct(1, RESTORE).created();
    night.play(win('A', 'B', 3));

    assertThat(night.deals()).isEqualTo("west:C west:D north:A");
    night.verify();
  }

  @Test
  void anEarlierHandAsksAboutTheLaterOnesAndPreviewsTheirDealers() {
    night.play(win('B', 'A', 3), win('D', 'A', 3));
    night.correct(1, VOID + ", 'laterHands': 'replay'").created();

    night.correct(1, RESTORE).refused(409, "changes-later-hands");
    JsonNode preview =
        night
            .post(
                game + "/hands/1/corrections?preview=true",
                "{'reason': 'x', 'restore': true, 'laterHands': 'replay'}")
            .ok();

    assertThat(Stream.of("/hands/1/before", "/hands/1/after", "/next/before", "/next/after"))
        .extracting(path -> night.players().indexOf(preview.at(path + "/dealer").asText()))
        .containsExactly(0, 1, 1, 2);
    night
        .correct(1, RESTORE + ", 'laterHands': 'replay', 'basis': " + preview.get("basis"))
        .created();
    assertThat(night.deals()).isEqualTo("east:A east:B east:C");
    night.verify();
  }

  @Test
  void oneOfSeveralIsChosenByItsIdAndPricedUnderTodaysRules() {
    String big = night.log(win('B', 'A', 8)).id();
    night.correct(1, VOID).created();
    night.play(win('C', 'A', 3));
    night.correct(1, VOID).created();
    night
        .post(
            "competitions/" + night.competition() + "/amend",
            "{'reason': 'Agreed', 'rules': {'base': 'hkma', 'cap': 4}}")
        .ok();

    night.correct(1, RESTORE + ", 'hand': '" + big + "'").created();

    assertThat(night.totals()).isEqualTo("-64 64 0 0");
  }

  @Test
  void theTableKnowsWhoLoggedItsLastHandAndWhen() {
    assertThat(night.api().get(game + "/table").ok().has("lastHand")).isFalse();
    JsonNode hand = night.log(win('B', 'A', 3)).created();

    JsonNode last = night.api().get(game + "/table").ok().get("lastHand");

    assertThat(last.get("id")).isEqualTo(hand.get("id"));
    assertThat(last.get("at")).isEqualTo(hand.get("recordedAt"));
    assertThat(last.has("by")).isFalse();

    String token =
        night
            .post("players/" + night.players().get(1) + "/member-links", "")
            .created()
            .get("token")
            .asText();
    night.as(Api.anyone().bearing(token)).play(win('C', 'A', 3));

    assertThat(night.api().get(game + "/table").ok().at("/lastHand/by").asText()).isEqualTo("José");
  }
}
