package org.faanbook.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.faanbook.access.NightHours;
import org.faanbook.game.Expected;
import org.faanbook.journal.Author;
import org.faanbook.play.Games;
import org.faanbook.rules.Points;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Room;
import org.faanbook.testing.Visitor;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TableLinksTest {
  private static final String SEATS = "{'seats': ['A', 'B', 'C', 'D']}";

  @Inject Games games;

  private Night night;
  private String club;

  @BeforeEach
  void openANightWithNoOpenGame() {
    night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'stake': '2'",
            "private",
            "Mei",
            "José",
            "陳大文",
            "Peter",
            "Wing");
    night.post("games/" + night.game() + "/finish", "").ok();
    club = "clubs/" + night.club();
  }

  @Test
  void aTableSeatsItselfChangesAChairAndPlaysOn() {
    Night table = startedBy(Room.link(night.club(), 2));
    String game = "games/" + table.game();
    table.play(Night.win('A', 'B', 3));
    assertThat(table.api().get(game + "/bench").ok().findValuesAsText("name"))
        .containsExactly("Wing");
    table.post(game + "/guests", "{'leaving': 'D', 'name': 'Ada'}").ok();
    table.post(game + "/guests", "{'leaving': 'C', 'name': 'Mei'}").expect(422);
    table.post(game + "/chairs", "{'leaving': 'C', 'taking': 'E'}").ok();
    table.post(game + "/deal", "{'roundWind': 'south', 'dealer': 'B'}").ok();

    List<Reply> next = Api.race(2, phone -> table.post(game + "/next", ""));

    assertThat(next.get(0).id()).isEqualTo(next.get(1).id()).isNotEqualTo(table.game());
    assertThat(table.state().get("next").isNull()).isTrue();
    night.verify();
    night.rebuild();
    assertThat(table.api().get("/games/" + next.get(0).id()).page().text())
        .contains("Game 3 · Table 2", "Ada", "Wing");
    assertThat(night.events().toString()).contains("game-placed");
  }

  @Test
  void aLinkHasNoOtherTableNoOtherNightAndNoTournament() {
    Night table = startedBy(Room.link(night.club(), 2));
    String games = "competitions/" + night.competition() + "/games";

    table.post(games, "{'seats': ['A', 'B', 'C', 'D'], 'table': 1}").refused(403, "forbidden");
    Room.atTable(night, 1).as(table.api()).log(Night.win('A', 'B', 3)).refused(403, "forbidden");
    night.anotherGame().as(table.api()).log(Night.win('A', 'B', 3)).refused(403, "forbidden");
    table
        .post("competitions/" + night.competition() + "/attendance", "{'left': ['A']}")
        .refused(403, "forbidden");
    for (String terms :
        List.of("'kind': 'tournament'", "'date': '2020-01-01'", "'date': '2999-01-01'")) {
      String other = night.post(club + "/competitions", "{'name': 'Other', " + terms + "}").id();
      table.post("competitions/" + other + "/games", SEATS).refused(403, "forbidden");
    }

    table.post(club + "/players", "{'name': 'Ada'}").created();
    moveTheNightToThePast();
    table.log(Night.win('A', 'B', 3)).refused(403, "forbidden");
    table.api().get("games/" + table.game()).expect(404);
    table.post(club + "/players", "{'name': 'Ben'}").refused(403, "forbidden");
    table
        .post(club + "/tables/2/games", "{'names': ['Mei', 'José', 'Wing']}")
        .refused(403, "forbidden");
  }

  @Test
  void theFirstTableToSitDownOpensOneNightAtTheLastStake() {
    moveTheNightToThePast();
    List<Api> phones = List.of(scanning(1), scanning(2));
    List<String> names = List.of("['Mei', 'José', 'Ada']", "['Peter', 'Wing', 'Ben', 'Cy']");

    Api.race(
            2,
            index ->
                phones
                    .get(index)
                    .post(
                        club + "/tables/" + (index + 1) + "/games",
                        "{'names': " + names.get(index) + "}"))
        .forEach(Reply::created);

    JsonNode nights = night.api().get(club + "/competitions").ok().get("competitions");
    assertThat(nights).hasSize(2);
    assertThat(nights.findValuesAsText("stake")).containsExactly("2", "2");
    assertThat(night.api().get(club + "/players").ok().get("players")).hasSize(8);
    phones
        .get(0)
        .post(club + "/tables/1/games", "{'names': ['X', 'Y', 'Z']}")
        .refused(409, "out-of-turn");
    phones
        .get(0)
        .post(club + "/tables/3/games", "{'names': ['X', 'Y', 'Z']}")
        .refused(403, "forbidden");
  }

  @Test
  void noTableOpensANightBesideATournament() {
    moveTheNightToThePast();
    LocalDate evening = NightHours.eveningOf(Instant.now(), ZoneId.systemDefault());
    night
        .post(
            club + "/competitions",
            "{'name': 'Open', 'kind': 'tournament', 'date': '" + evening + "'}")
        .created();
    Api phone = scanning(1);

    phone
        .post(club + "/tables/1/games", "{'names': ['Mei', 'José', 'Wing']}")
        .refused(403, "forbidden");
    assertThat(phone.get("/" + club + "/tables/1").page().text())
        .contains("There is a tournament today")
        .doesNotContain("Mei");
  }

  @Test
  void theDrawSeatsItsGamesAtFreeTablesThatHaveLinks() {
    Api busy = Room.link(night.club(), 1);
    Api free = Room.link(night.club(), 3);
    startedBy(busy);
    String competition = "competitions/" + night.competition();
    night.as(busy).post(competition + "/attendance", "{'guests': ['Ada', 'Ben', 'Cy', 'Di']}").ok();

    String drawn = night.post(competition + "/draw", "{}").ok().at("/games/0/id").asText();

    busy.post("games/" + drawn + "/finish", "").refused(403, "forbidden");
    free.post("games/" + drawn + "/finish", "").ok();
  }

  @Test
  void aLinkCorrectsForFifteenMinutesFromTheEndWhateverIsCorrectedMeanwhile() {
    Night table = startedBy(Room.link(night.club(), 1));
    UUID game = UUID.fromString(table.game());
    table.play(Night.win('A', 'B', 3), Night.win('A', 'B', 3));
    table.post("games/" + game + "/finish", "").ok();

    table.log(Night.win('A', 'B', 3)).refused(403, "forbidden");
    table.correct(1, "'replacement': " + Night.win('A', 'C', 3)).created();
    List<Points> level = Collections.nCopies(4, Points.ZERO);
    games.enterTotals(game, level, null, Points.ZERO, new Expected(null, null), tableAfter(14));
    assertThatThrownBy(() -> games.resume(game, tableAfter(16)))
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.fault()).isEqualTo(Fault.FORBIDDEN));
    night.post("games/" + game + "/reopen", "").ok();
  }

  @Test
  void theTablesAddAHundredGuestsADayAndARevokedLinkAddsNone() {
    JsonNode link = night.post(club + "/table-links", "{'table': 1}").created();
    Night table = night.as(Api.anyone().bearing(link.get("token").asText()));
    String hundred =
        IntStream.range(0, 100)
            .mapToObj(guest -> "'Guest " + guest + "'")
            .collect(Collectors.joining(", "));
    table
        .post(
            "competitions/" + night.competition() + "/attendance", "{'guests': [" + hundred + "]}")
        .ok();

    table
        .post(club + "/players", "{'name': 'One more'}")
        .refused(Fault.LIMIT_REACHED.status(), "limit-reached");
    night.post(club + "/players", "{'name': 'One more'}").created();
    night.post(club + "/keys/" + link.get("id").asText() + "/revoke", "").ok();
    table.post(club + "/players", "{'name': 'Another'}").expect(401);
    assertThat(Api.anyone().get(Visitor.pathOf(link.get("url").asText())).expect(404).text())
        .contains("scan");
    for (String body : List.of("{'table': 0}", "{'table': 201}", "{}")) {
      assertThat(night.post(club + "/table-links", body).status()).isIn(400, 422);
    }
  }

  private Night startedBy(Api link) {
    return night.as(link).anotherGame();
  }

  private Api scanning(int table) {
    Visitor phone = new Visitor();
    phone.open("/");
    phone.open(Room.sticker(night.club(), table)).expect(303);
    return phone.api();
  }

  private void moveTheNightToThePast() {
    night
        .post(
            "competitions/" + night.competition() + "/amend",
            "{'reason': 'Long ago', 'date': '2020-02-02'}")
        .ok();
  }

  private static Author tableAfter(int minutes) {
    return new Author(
        Author.TABLE, InstantSource.offset(InstantSource.system(), Duration.ofMinutes(minutes)));
  }
}
