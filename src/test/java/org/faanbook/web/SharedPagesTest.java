package org.faanbook.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Sql;
import org.faanbook.testing.TournamentDay;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SharedPagesTest {
  @Inject DataSource database;
  private Night night;
  private String page;

  @BeforeEach
  void startNight() {
    night = Night.under("'hkma'");
    page = "/competitions/" + night.competition();
  }

  @Test
  void aCopyIsThePageItselfUntilTheNextHand() {
    String first = Api.anyone().get(page).expect(200).text();
    double copies = copiesSent();
    Reply copy = Api.anyone().get(page).expect(200);
    assertThat(copy.text()).isEqualTo(first);
    assertThat(copy.response().header("Content-Security-Policy")).contains("default-src 'self'");
    assertThat(copy.response().cookies()).isEmpty();
    assertThat(Api.anyone().with("Accept-Encoding", "identity").get(page).text()).isEqualTo(first);
    assertThat(copiesSent()).isGreaterThan(copies);

    night.play(Night.win('A', 'B', 3));
    assertThat(Api.race(8, viewer -> Api.anyone().get(page)))
        .allSatisfy(reply -> assertThat(reply.page().text()).contains("+32"));
  }

  @Test
  void nobodyGetsACopyThatWasMadeForSomebodyElse() {
    String name = Visitor.uniqueName();
    Visitor organiser = Visitor.joining(night.club(), "organiser", name);
    for (int twice = 0; twice < 2; twice++) {
      assertThat(organiser.open(page).text()).contains(page + "/desk");
      assertThat(Api.administrator().get(page).text()).contains(page + "/desk");
      assertThat(Api.anyone().get(page).text())
          .doesNotContain(page + "/desk")
          .contains("<html lang=\"en");
      assertThat(Api.anyone().with("Accept-Language", "zh-TW").get(page).text())
          .contains("<html lang=\"zh");
      assertThat(Api.anyone().with("Cookie", "faanbook-language=zh-HK").get(page).text())
          .contains("<html lang=\"zh");
      organiser.open(page + "/desk").expect(200);
      Api.anyone().get(page + "/desk").expect(303);
    }
  }

  @Test
  void aClubThatTurnsPrivateIsGoneAtOnce() {
    String poll = Api.anyone().get(page).page().select("#live").attr("hx-get");
    Api.anyone().get(poll).expect(204);

    night.post("clubs/" + night.club() + "/settings", "{'visibility': 'private'}").ok();
    Api.anyone().get(page).expect(404);
    Api.anyone().get(page + "?since=" + night.events().size()).expect(404);
  }

  private static double copiesSent() {
    return Api.administrator()
        .get("/q/metrics")
        .text()
        .lines()
        .filter(
            line -> line.startsWith("faanbook_requests_seconds_count{route=\"SharedPages.copy\""))
        .mapToDouble(line -> Double.parseDouble(line.replaceFirst(".* ", "")))
        .sum();
  }

  @Test
  void membersShareOneCopyOfAPrivateClubsPageUntilTheirLinkIsRevoked() {
    night.post("clubs/" + night.club() + "/settings", "{'visibility': 'private'}").ok();
    Visitor mei = Members.phone(night.players().get(0));
    Visitor jose = Members.phone(night.players().get(1));
    String first = mei.open(page).expect(200).text();
    double copies = copiesSent();

    assertThat(jose.open(page).text()).isEqualTo(first).doesNotContain(page + "/desk");
    assertThat(copiesSent()).isGreaterThan(copies);
    Api.anyone().get(page).expect(404);

    night.post("players/" + night.players().get(1) + "/member-links/revoke", "").ok();
    jose.open(page).expect(404);
    mei.open(page).expect(200);
  }

  @Test
  void noSharedPageSaysWhoIsLookingAtIt() {
    night.play(Night.win('A', 'B', 3));
    String club = "/clubs/" + night.club();
    for (String path :
        List.of(
            page,
            page + "/results",
            page + "/summary",
            club,
            club + "/standings",
            club + "/honours",
            club + "/ratings")) {
      // A token is never given a copy, so both of these are rendered.
      assertThat(Members.api(night.players().get(0)).get(path).expect(200).text())
          .isEqualTo(Members.api(night.players().get(1)).get(path).text());
    }
  }

  @Test
  void organisersShareACopyUntilOneLosesTheRole() throws SQLException {
    String name = Visitor.uniqueName();
    Visitor leaving = Visitor.joining(night.club(), "organiser", name);
    Visitor staying = Visitor.joining(night.club(), "organiser", Visitor.uniqueName());
    staying.open(page);
    double copies = copiesSent();
    assertThat(leaving.open(page).text()).contains(page + "/desk");
    assertThat(copiesSent()).isGreaterThan(copies);

    Sql.run(
        database,
        "delete from membership where person_id in (select id from person where name = '"
            + name
            + "')");

    assertThat(leaving.open(page).text()).doesNotContain(page + "/desk");
  }

  @Test
  void anAddressWithExtrasIsTheSamePageAndTheExtrasReachNobodyElse() {
    String first = Api.anyone().get(page + "?fbclid=IwAR0").expect(200).text();
    double copies = copiesSent();

    assertThat(Api.anyone().get(page + "?other=1&lang=en").text())
        .isEqualTo(first)
        .doesNotContain("IwAR0");
    assertThat(copiesSent()).isGreaterThan(copies);
  }

  @Test
  void aPlayersOwnPagesChangeWithTheirTableAndWithNewsForEveryone() {
    TournamentDay day = TournamentDay.of(8);
    List<String> games = day.seat("1 2 3 4", "5 6 7 8");
    String tournament = "/competitions/" + day.id();
    List<String> pages =
        List.of(
            tournament + "/seats?name=P1",
            "/players/" + day.players().get(0),
            "/games/" + games.get(0));
    List<String> polls = pollsOf(pages);

    day.win(games.get(1), 5, 6, 3);
    polls.forEach(poll -> Api.anyone().get(poll).expect(204));
    day.win(games.get(0), 2, 3, 3);
    polls.forEach(poll -> Api.anyone().get(poll).expect(200));
    assertThat(Api.anyone().get(tournament).page().select("#ranking").text())
        .contains("P2 +32", "P5 +32");

    polls = pollsOf(pages);
    day.api().post("players/" + day.players().get(3) + "/rename", "{'name': 'Renamed'}").ok();
    assertThat(polls)
        .allSatisfy(
            poll -> assertThat(Api.anyone().get(poll).expect(200).text()).contains("Renamed"));
  }

  private static List<String> pollsOf(List<String> pages) {
    return pages.stream()
        .map(each -> Api.anyone().get(each).page().select("#live").attr("hx-get"))
        .toList();
  }

  @Test
  void bannersThatChangeWithoutAnEventAreNeverStale() {
    String club = "clubs/" + night.club();
    Visitor organiser = Visitor.joining(night.club(), "organiser", Visitor.uniqueName());
    String poll = organiser.open(page).page().select("#notices").attr("hx-get");
    assertThat(organiser.open(poll).expect(200).response().header("HX-Trigger")).isNull();

    Members.askingAs(night.club(), night.players().get(0));
    assertThat(organiser.open(poll).response().header("HX-Trigger")).isEqualTo("notices");
    assertThat(organiser.open(page).page().select(".alert")).hasSize(1);
    night.post(club + "/join-requests/decline", "").ok();
    assertThat(organiser.open(page).page().select(".alert")).isEmpty();

    assertThat(Api.anyone().get(page).page().select("#lent, #notices")).isEmpty();
    night.post(club + "/lend", "").ok();
    assertThat(Api.anyone().get(page).page().select("#lent")).hasSize(1);
    night.post(club + "/take-back", "").ok();
    assertThat(Api.anyone().get(page).page().select("#lent")).isEmpty();
  }

  @Test
  void aRequestToJoinAppearsOnAnOrganisersOpenPage() {
    try (Browser browser = new Browser()) {
      browser.join(night.club());
      browser.open(page);
      Members.askingAs(night.club(), night.players().get(0));
      browser.sees(".alert", "join");
      browser.assertPageIsSound();
    }
  }

  @Test
  void theEndOfTheLastTableReachesThePagesOfThoseWhoFinishedEarlier() {
    TournamentDay day = TournamentDay.of(8);
    List<String> games = day.seat("1 2 3 4", "5 6 7 8");
    day.totals(games.get(0), 30, -10, -10, -10);
    String poll = pollsOf(List.of("/players/" + day.players().get(0))).get(0);

    day.totals(games.get(1), 90, -30, -30, -30);

    assertThat(Api.anyone().get(poll).page().text()).contains("2 of 8");
  }
}
