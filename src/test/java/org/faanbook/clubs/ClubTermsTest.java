package org.faanbook.clubs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Closing a club, its currency and rounding, and removing its organisers. */
@QuarkusTest
class ClubTermsTest {
  private final Night night =
      Night.start(
          Api.administrator(),
          "'rules': 'hkma', 'stake': '0.1'",
          "public",
          "Mei",
          "Bo",
          "Cat",
          "Dan");
  private final String club = "clubs/" + night.club();

  @Test
  void aClosedClubIsUnlistedAndTakesNoWrites() {
    Api owner = Visitor.joining(night.club(), "owner", Visitor.uniqueName()).api();
    String invitation = Visitor.invitation(night.club(), "organiser");
    String token = night.post(club + "/tokens", "{'label': 'Script'}").id();
    Night retrying = night.as(night.api().keyed(club));
    String hand = retrying.log(win('A', 'B', 3)).id();

    assertThat(owner.post(club + "/close", "").ok().get("closed").asBoolean()).isTrue();

    night.log(win('A', 'B', 3)).refused(409, "club-closed");
    Map.of(
            club + "/players", "{'name': 'Eve'}",
            club + "/settings", "{'name': 'Other'}",
            club + "/payments", "{'from': 'B', 'to': 'A', 'amount': '1.00'}",
            club + "/tokens", "{'label': 'Another'}",
            club + "/invitations", "{}",
            club + "/close", "",
            "games/" + night.game() + "/scorer-links", "",
            "players/" + night.players().get(0) + "/statement-links", "")
        .forEach((path, body) -> night.post(path, body).refused(409, "club-closed"));
    new Visitor()
        .submit(invitation, "name", Visitor.uniqueName(), "password", Visitor.PASSWORD)
        .expect(409);
    assertThat(retrying.log(win('A', 'B', 3)).id()).isEqualTo(hand);
    assertThat(Api.anyone().get("/" + club).page().select("#closed")).hasSize(1);
    assertThat(owner.get("clubs").text()).doesNotContain(night.club());
    assertThat(Api.anyone().get("clubs?closed=true").ok().get("clubs")).isEmpty();
    assertThat(owner.get("clubs?closed=true").text()).contains(night.club());
    assertThat(owner.get("/closed-clubs").text()).contains(night.club());
    owner.post(club + "/keys/" + token + "/revoke", "").ok();
    owner.post("players/" + night.players().get(3) + "/erase", "").ok();
    night.rebuild();
    night.log(win('A', 'B', 3)).refused(409, "club-closed");

    owner.post(club + "/reopen", "").ok();

    owner.post(club + "/reopen", "").refused(409, "already-done");
    night.play(win('A', 'B', 3));
    new Visitor()
        .submit(invitation, "name", Visitor.uniqueName(), "password", Visitor.PASSWORD)
        .expect(303);
    night.verify();
  }

  @Test
  void theCurrencyIsCorrectedUntilAStatementAndPastFiguresStay() {
    night.play(win('A', 'B', 3));

    JsonNode inYen = night.post(club + "/settings", "{'currency': 'jpy'}").ok();

    assertThat(inYen.get("currency").asText()).isEqualTo("JPY");
    assertThat(inYen.get("wholeCoins").asBoolean()).isTrue();
    assertThat(night.balances()).isEqualTo("3.20 -3.20 0.00 0.00");
    night.anotherCompetition("'rules': 'hkma', 'stake': '0.1'").play(win('C', 'D', 3));
    assertThat(night.balances()).isEqualTo("3.20 -3.20 3.00 -3.00");
    assertThat(night.post(club + "/settings", "{'noCurrency': true}").ok().get("currency").isNull())
        .isTrue();
    night.post(club + "/statements", "{}").created();
    night.post(club + "/settings", "{'currency': 'HKD'}").refused(409, "out-of-turn");
    night.post(club + "/settings", "{'wholeCoins': true}").ok();
    night.rebuild();
    assertThat(night.balances()).isEqualTo("3.20 -3.20 3.00 -3.00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'currency': 'JPY'                      | -334.00 -333.00 -333.00",
        "'currency': 'HKD', 'wholeCoins': true  | -334.00 -333.00 -333.00",
        "'currency': 'JPY', 'wholeCoins': false | -333.34 -333.33 -333.33"
      })
  void aThousandIsSharedAmongThreeInTheClubsCoins(String terms, String shares) {
    Api api = Api.administrator();
    String id = api.post("clubs", "{'name': 'Tokyo', " + terms + "}").id();
    List<String> players =
        Stream.of("Aki", "Ben", "Chie")
            .map(name -> api.post("clubs/" + id + "/players", "{'name': '" + name + "'}").id())
            .toList();
    Night tokyo = new Night(api, id, "", "", players);

    tokyo
        .post(
            "clubs/" + id + "/entries",
            "{'kind': 'room-rent', 'total': '1000', 'players': ['A', 'B', 'C']}")
        .created();

    assertThat(tokyo.balances().split(" ")).containsExactlyInAnyOrder(shares.split(" "));
  }

  @ParameterizedTest
  @CsvSource({"'', 303", "?endLinks=true, 404"})
  void anOrganisersTokensGoWithThemAndTheirLinksOnlyIfAsked(String query, int linkStatus) {
    Night organiser =
        night.as(Visitor.joining(night.club(), "organiser", Visitor.uniqueName()).api());
    String token =
        organiser.post(club + "/tokens", "{'label': 'Script'}").created().get("token").asText();
    List<String> links =
        Stream.of(
                "players/" + night.players().get(0) + "/statement-links",
                "games/" + night.game() + "/scorer-links")
            .map(path -> Visitor.pathOf(organiser.post(path, "").created().get("url").asText()))
            .toList();

    night.post(removal(organisers().get(0)) + query, "").ok();

    Api.anyone().bearing(token).get(club + "/balances").refused(401, "unauthenticated");
    links.forEach(link -> Api.anyone().get(link).expect(linkStatus));
  }

  @Test
  void aClubKeepsAnOwnerEvenIfTwoRemoveEachOtherAtOnce() {
    Api first = Visitor.joining(night.club(), "owner", Visitor.uniqueName()).api();
    String firstId = organisers().get(0);
    first.post(removal(firstId), "").refused(409, "last-owner");
    Api second = Visitor.joining(night.club(), "owner", Visitor.uniqueName()).api();
    String secondId =
        organisers().stream().filter(id -> !id.equals(firstId)).findAny().orElseThrow();

    List<Reply> replies =
        Api.race(
            2,
            runner ->
                runner == 0
                    ? first.post(removal(secondId), "")
                    : second.post(removal(firstId), ""));

    assertThat(replies).filteredOn(reply -> reply.status() == 200).hasSize(1);
    assertThat(organisers()).hasSize(1);
  }

  @Test
  void aPageIsToldInPlainWordsAndAProgramKeepsItsTitleAndField() {
    Api page = Visitor.joining(night.club(), "organiser", Visitor.uniqueName()).api();

    JsonNode problem =
        page.post(club + "/rules", "{'rules': {'base': 'hkma', 'scale': 'x'}}")
            .refused(400, "bad-field");

    assertThat(problem.get("detail").asText()).isEqualTo("A unit at 0 faan must be a number.");
    assertThat(problem.get("field").asText()).isEqualTo("rules.scale");
    assertThat(problem.get("title").asText()).isEqualTo("Bad Request");
    assertThat(Api.anyone().post(club + "/close", "").text()).contains("Bearer");
    assertThat(new Visitor().api().post(club + "/close", "").json().get("detail").asText())
        .isEqualTo("Sign in.");
    assertThat(page.get("/" + club + "/standings?at=yesterday").expect(400).text())
        .contains("That did not work")
        .doesNotContain("Bad Request");
  }

  private List<String> organisers() {
    return night.api().get(club + "/organisers").ok().findValuesAsText("id");
  }

  private String removal(String person) {
    return club + "/organisers/" + person + "/remove";
  }
}
