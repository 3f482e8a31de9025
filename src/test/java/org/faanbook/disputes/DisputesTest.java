package org.faanbook.disputes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.TournamentDay;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DisputesTest {
  private final Night night =
      Night.start(
          Api.administrator(),
          "'rules': 'hkma', 'stake': '1'",
          "link",
          "Mei",
          "José",
          "陳大文",
          "Peter",
          "Wing");
  private final String club = "clubs/" + night.club();

  @Test
  void aDisputeWaitsForTheOrganiserAndNeverStopsPlay() {
    String hand = night.log(win('A', 'B', 3)).id();
    int version = night.state().get("version").asInt();
    Api jose = Members.api(night.players().get(1));

    question(Members.api(night.players().get(4)), hand).refused(403, "forbidden");
    question(night.api(), hand).refused(403, "forbidden");
    String dispute = question(jose, hand).id();
    question(jose, hand).refused(409, "already-done");

    assertThat(night.state().get("version").asInt()).isEqualTo(version);
    assertThat(night.standings()).isEqualTo("32 -32 0 0");
    assertThat(
            night
                .api()
                .get("/competitions/" + night.competition())
                .page()
                .select("#live .alert")
                .text())
        .contains("1 dispute is waiting");
    assertThat(Api.anyone().get("/hands/" + hand + "/question").page().text())
        .doesNotContain("dispute is waiting", "threw it");
    assertThat(night.api().get("/" + club + "/books/close").page().text())
        .contains("1 dispute or appeal");
    assertThat(night.post(club + "/statements?preview=true", "{}").ok().get("openDisputes").asInt())
        .isEqualTo(1);

    night.correct(1, "'replacement': " + win('A', 'D', 3)).created();
    decide(dispute, "open").refused(422, "bad-value");
    assertThat(Api.race(2, runner -> decide(dispute, "upheld")))
        .map(Reply::status)
        .containsExactlyInAnyOrder(200, 409);

    JsonNode listed = night.api().get(club + "/disputes").ok().at("/disputes/0");
    assertThat(List.of("id", "hand", "player", "reason", "outcome"))
        .map(field -> listed.get(field).asText())
        .containsExactly(dispute, hand, night.players().get(1), "Peter threw it", "upheld");
    assertThat(night.post(club + "/statements?preview=true", "{}").ok().has("openDisputes"))
        .isFalse();
    assertThat(jose.get("/hands/" + hand + "/question").page().text())
        .contains("Upheld", "I saw it");
    night.verify();
  }

  @Test
  void itFollowsAMergeAndLosesAnErasedName() {
    String hand = night.log(win('A', 'B', 3)).id();
    String dispute = question(Members.api(night.players().get(1)), hand).id();

    night.post("players/" + night.players().get(1) + "/merge", "{'into': 'E'}").ok();
    night.post("players/" + night.players().get(3) + "/erase", "").ok();

    JsonNode read = night.api().get("disputes/" + dispute).ok();
    assertThat(read.get("player").asText()).isEqualTo(night.players().get(4));
    assertThat(read.get("reason").asText()).matches("#.... threw it");
    question(Members.api(night.players().get(4)), hand).refused(409, "already-done");
    night.post("games/" + night.game() + "/void", "{'reason': 'A trial'}").ok();
    assertThat(night.api().get("/" + club).page().select(".alert")).isEmpty();
    night.verify();
  }

  @Test
  void aMemberCanOpenOnlySoMany() {
    Api jose = Members.api(night.players().get(1));
    List<String> hands =
        Stream.generate(() -> night.log(win('A', 'B', 3)).id())
            .limit(Disputes.MAX_OPEN + 1)
            .toList();
    List<String> open = hands.stream().skip(1).map(hand -> question(jose, hand).id()).toList();
    question(jose, hands.get(0)).refused(409, "limit-reached");

    open.forEach(dispute -> decide(dispute, "dismissed").ok());
    for (int opened = open.size(); opened < Disputes.MAX_PER_DAY; opened++) {
      decide(question(jose, hands.get(0)).id(), "dismissed").ok();
    }
    question(jose, hands.get(0)).refused(409, "limit-reached");
  }

  @Test
  void inATournamentItIsAnAppealEvenWhileResultsAreHidden() {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    day.win(game, 1, 2, 3);
    String hand = day.api().get("games/" + game).ok().at("/hands/0/id").asText();
    day.api().post("games/" + game + "/finish", "").ok();
    day.post("hide", "{}").ok();
    Api second = Members.api(day.players().get(1));

    assertThat(second.get("/clubs/" + day.club() + "/question").page().select("main").html())
        .contains(hand)
        .doesNotContain("faan");
    String first = question(second, hand).id();
    String other = question(Members.api(day.players().get(2)), hand).id();
    day.post("appeals/" + first + "/decide", "{'upheld': false, 'reason': 'Too late'}").ok();
    decide(other, "upheld").ok();

    assertThat(day.api().get("disputes/" + first).ok().get("outcome").asText())
        .isEqualTo("dismissed");
    assertThat(
            day.api()
                .get("competitions/" + day.id() + "/appeals/" + other)
                .ok()
                .get("outcome")
                .asText())
        .isEqualTo("upheld");
    new Night(day.api(), day.club(), day.id(), game, day.players()).verify();
  }

  @Test
  void theOrganiserSeesItWithoutReloading() {
    String hand = night.log(win('A', 'B', 3)).id();
    try (Browser phone = new Browser("zh-HK", Browser.WIDTH, Browser.HEIGHT);
        Browser desk = new Browser()) {
      desk.join(night.club());
      desk.open("/competitions/" + night.competition() + "/desk");
      phone.open(Members.link(night.players().get(1)));
      phone.open("/" + club + "/question");
      phone.assertPageIsSound();
      phone.open("/hands/" + hand);
      phone.submit("#question");
      phone.type("[name=reason]", "<b>唔係我出銃");
      phone.assertPageIsSound();
      phone.submit("#question button");

      desk.submit(".alert a");
      desk.sees("blockquote", "<b>唔係我出銃");
      desk.assertPageIsSound();
      desk.type("[name=ruling]", "Three others saw it");
      desk.submit("[value=dismissed]");
      phone.sees(".ruling", "Three others saw it");
    }
  }

  private static Reply question(Api member, String hand) {
    return member.post("hands/" + hand + "/disputes", "{'reason': 'Peter threw it'}");
  }

  private Reply decide(String dispute, String outcome) {
    return night.post(
        "disputes/" + dispute + "/decide", "{'outcome': '" + outcome + "', 'ruling': 'I saw it'}");
  }
}
