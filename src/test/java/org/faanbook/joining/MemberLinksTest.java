package org.faanbook.joining;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.TournamentDay;
import org.faanbook.testing.Visitor;
import org.faanbook.text.Fault;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class MemberLinksTest {
  private Night night;
  private String club;
  private String mei;

  @BeforeEach
  void foundAPrivateClub() {
    night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'stake': '1'",
            "private",
            "Mei",
            "José",
            "陳大文",
            "Peter",
            "Wing");
    club = "clubs/" + night.club();
    mei = night.players().get(0);
  }

  @Test
  void aSeatedMemberLogsUnderTheirOwnNameAndReadsOnlyTheirOwnStatement() {
    Night member = night.as(Members.api(mei));

    String hand = member.log(Night.win('A', 'B', 3)).id();

    List<JsonNode> events = night.events();
    assertThat(events.get(events.size() - 1).toString()).contains("member:" + mei);
    assertThat(member.api().get("/hands/" + hand).page().text()).contains("Logged by Mei");
    assertThat(member.api().get("/players/" + mei + "/statement").page().select("form[data-api]"))
        .isEmpty();
    member.api().get("players/" + night.players().get(1) + "/statement").refused(403, "forbidden");
    night.post("games/" + night.game() + "/chairs", "{'leaving': 'A', 'taking': 'E'}").ok();
    member.log(Night.win('B', 'C', 3)).refused(403, "forbidden");
  }

  @Test
  void aPrivatePageThatAMemberHasReadIsStillPrivate() {
    String page = "/competitions/" + night.competition();
    Members.phone(mei).open(page).expect(200);
    Api.anyone().get(page).expect(404);
  }

  @Test
  void aMemberReadsNoHiddenResultEvenOfTheirOwnFinishedGame() {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    String player = day.players().get(0);
    Api member = Members.api(player);
    day.post("hide", "{}").ok();
    member.get("games/" + game).ok();

    day.totals(game, "7", "-7", 0, 0);

    for (String path :
        List.of(
            "games/" + game,
            "competitions/" + day.id() + "/standings",
            "players/" + player + "/statement")) {
      member.get(path).refused(403, "results-hidden");
    }
  }

  @Test
  void onePhoneIsKnownInTwoClubsUntilItForgetsOneOrIsRevoked() {
    Night other =
        Night.start(Api.administrator(), "'rules': 'hkma'", "private", "Ada", "Ben", "Cy", "Di");
    String link = Members.link(mei);
    new Visitor().open(link).expect(303);
    Visitor phone = Members.phone(other.players().get(0));
    phone.open(link).expect(303);
    phone.api().get(club).ok();
    phone.api().get("clubs/" + other.club()).ok();

    String kept =
        phone
            .api()
            .post("clubs/" + other.club() + "/forget-phone", "")
            .response()
            .cookies()
            .get("faanbook-member");
    assertThat("/link/" + kept).isEqualTo(link);
    night.post("players/" + mei + "/member-links/revoke", "").ok();
    phone.api().get(club).expect(404);
    phone.open(link).expect(404);
  }

  @Test
  void aLinkFollowsAMergeAndEndsWithAnErasureWhichAStatementLinkOutlives() {
    String twin = night.post(club + "/players", "{'name': 'May'}").id();
    Night member = night.as(Members.api(twin));
    String statement =
        night.post("players/" + twin + "/statement-links", "").created().get("token").asText();
    member.log(Night.win('A', 'B', 3)).refused(403, "forbidden");

    night.post("players/" + twin + "/merge", "{'into': 'A'}").ok();
    night.rebuild();
    String hand = member.log(Night.win('A', 'B', 3)).id();
    member.api().get("players/" + mei + "/statement").ok();

    String joining = Members.joiningLink(night.club());
    ask(joining, "'name': 'MEI'");
    ask(joining, "'player': '" + mei + "'");
    night.post("players/" + mei + "/erase", "{}").ok();
    member.api().get(club).expect(401);
    assertThat(waiting()).isEmpty();
    assertThat(night.api().get("/hands/" + hand).text()).doesNotContain("Mei");
    night.post("players/" + mei + "/member-links", "").refused(422, "unknown-player");
    Api.anyone().get("statement-links/" + statement).ok();
    night.verify();
  }

  @Test
  void undoingAnImportLeavesThoseWhoHaveALink() {
    String sheet = night.post(club + "/imports/players", "Name\nAda\nBen").id();
    Api member = Members.api(night.api().get(club + "/players").ok().at("/players/5/id").asText());

    night.post("imports/" + sheet + "/undo", "").ok();

    assertThat(member.get(club + "/players").ok().findValuesAsText("name"))
        .contains("Ada")
        .doesNotContain("Ben");
    night.verify();
  }

  @ParameterizedTest
  @CsvSource({"false, 200", "true, 401"})
  void theMembersWhomARemovedOrganiserLetInStayUnlessTheirLinksAreEnded(
      boolean endLinks, int status) {
    Api organiser = Visitor.joining(night.club(), "organiser", Visitor.uniqueName()).api();
    JsonNode request = ask(Members.joiningLink(night.club()), "'name': 'Ada'");
    organiser.post(answer(request, "approve"), "{}").ok();
    String person = night.api().get(club + "/organisers").ok().at("/organisers/0/id").asText();

    night.post(club + "/organisers/" + person + "/remove?endLinks=" + endLinks, "").ok();

    bearer(request).get(club).expect(status);
  }

  @Test
  void aRequestSeesNothingUntilItIsApprovedAndIsApprovedOnce() {
    String joining = Members.joiningLink(night.club());
    assertThat(Api.anyone().get("/join/" + joining).expect(200).text()).doesNotContain("Mei");
    int events = night.events().size();
    JsonNode known = ask(joining, "'name': 'mei'");
    JsonNode newcomer = ask(joining, "'name': 'Ada'");
    JsonNode stranger = ask(joining, "'name': 'Peter'");
    bearer(known).get(club).expect(404);
    assertThat(night.events()).hasSize(events);

    assertThat(night.post(answer(known, "approve"), "{}").ok().get("player").asText())
        .isEqualTo(mei);
    assertThat(
            Api.race(
                2, organiser -> night.post(answer(newcomer, "approve"), "{'newPlayer': true}")))
        .extracting(Reply::status)
        .containsExactlyInAnyOrder(200, 404);
    night.post(answer(stranger, "decline"), "").ok();

    bearer(known).get("players/" + mei + "/statement").ok();
    assertThat(bearer(newcomer).get(club + "/players").ok().get("players")).hasSize(6);
    bearer(stranger).get(club).expect(401);
    assertThat(waiting()).isEmpty();
  }

  @Test
  void aJoiningLinkHoldsAHundredRequestsAndEndsWhenAnotherIsMade() {
    String joining = Members.joiningLink(night.club());
    String route = "joining-links/" + joining + "/requests";
    Api.anyone().post(route, "{}").refused(422, "bad-value");
    Api.anyone()
        .post(route, "{'player': '" + UUID.randomUUID() + "'}")
        .refused(422, "unknown-player");
    IntStream.range(0, JoinRequests.MAX_WAITING).forEach(each -> ask(joining, "'name': 'Ada'"));

    Api.anyone()
        .post(route, "{'name': 'Ben'}")
        .refused(Fault.LIMIT_REACHED.status(), "limit-reached");
    night.post(club + "/join-requests/decline", "").ok();
    ask(Members.joiningLink(night.club()), "'name': 'Ben'");
    Api.anyone().post(route, "{'name': 'Ben'}").expect(404);
  }

  private static JsonNode ask(String joining, String field) {
    return Api.anyone().post("joining-links/" + joining + "/requests", "{" + field + "}").created();
  }

  private static Api bearer(JsonNode request) {
    return Api.anyone().bearing(request.get("token").asText());
  }

  private String answer(JsonNode request, String answer) {
    return club + "/join-requests/" + request.get("id").asText() + "/" + answer;
  }

  private JsonNode waiting() {
    return night.api().get(club + "/join-requests").ok().get("requests");
  }
}
