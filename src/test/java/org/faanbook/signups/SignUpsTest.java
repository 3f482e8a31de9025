package org.faanbook.signups;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.faanbook.journal.Author;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class SignUpsTest {
  @Inject WeeklyNights weekly;

  @Test
  void aFreedPlaceGoesToWhoeverHasWaitedLongest() {
    Planned next = Planned.with("'places': 2");
    next.yesFrom("ABCD");
    assertThat(next.answer('C', true).ok().get("position").asInt()).as("a second tap").isEqualTo(1);
    assertThat(next.list()).isEqualTo("AB/CD/");

    assertThat(next.answer('A', false).ok().get("status").asText()).isEqualTo("not-coming");
    assertThat(next.answer('A', true).ok().get("status").asText()).isEqualTo("waiting");
    assertThat(next.list()).isEqualTo("BC/DA/");

    next.post("amend", "{'reason': 'A bigger room', 'places': 3}").ok();
    assertThat(next.list()).isEqualTo("BCD/A/");
    next.post("amend", "{'reason': 'A smaller room', 'places': 1}").ok();
    next.night().verify();
    next.night().rebuild();
    assertThat(next.list()).isEqualTo("B/CDA/");
  }

  @Test
  void onlyOneOfThoseWhoRaceGetsTheLastPlace() {
    Planned next = Planned.with("'places': 2");
    next.yesFrom("F");
    assertThat(Api.race(5, racer -> next.answer((char) ('A' + racer), true)))
        .extracting(reply -> reply.ok().get("status").asText())
        .containsExactlyInAnyOrder("coming", "waiting", "waiting", "waiting", "waiting");
  }

  @Test
  void aMemberAnswersOnlyForThemselvesAndOnlyWhileItIsOpen() {
    Planned next = Planned.with("'places': 4");
    next.night()
        .as(next.member('A'))
        .post(next.path() + "/sign-ups", "{'coming': true, 'player': 'B'}")
        .refused(403, "forbidden");
    next.post("sign-ups", "{'coming': true}").refused(400, "missing-field");
    for (int answer = 0; answer < SignUps.MAX_ANSWERS; answer++) {
      next.answer('A', answer % 2 == 0).ok();
    }
    next.answer('A', true).refused(409, "limit-reached");

    next.post("amend", "{'reason': 'Past', 'date': '2020-01-03'}").ok();
    next.answer('B', true).refused(409, "out-of-turn");
    next.post("sign-ups", "{'coming': true, 'player': 'A'}").ok();
    next.post("void", "{'reason': 'Typhoon'}").ok();
    next.post("sign-ups", "{'coming': true, 'player': 'B'}").refused(409, "voided");
    assertThat(next.list()).isEqualTo("A//");
  }

  @Test
  void aMergedPlayerKeepsTheirEarlierPlaceAndAnErasedOneFreesTheirs() {
    Planned next = Planned.with("'places': 2, 'notes': 'José brings the tiles'");
    next.yesFrom("EBCF");
    next.night().post("players/" + next.night().players().get(4) + "/merge", "{'into': 'F'}").ok();
    assertThat(next.list()).isEqualTo("FB/C/");

    String erase = "players/" + next.night().players().get(1) + "/erase";
    String note = next.night().post(erase + "?preview=true", "{}").ok().at("/texts/0/id").asText();
    next.night().post(erase, "{'texts': ['" + note + "']}").ok();
    assertThat(next.list()).isEqualTo("FC//");
    assertThat(next.night().api().get(next.path()).ok().get("notes").asText())
        .matches("#.{4} brings the tiles");
    next.night().verify();
  }

  @Test
  void thoseWithAPlaceBecomeTheNightsListOfWhoCame() {
    Planned next = Planned.with("'places': 4");
    next.yesFrom("ABCDE");
    next.post("sign-ups/admit", "{}").ok();
    next.answer('B', false).ok();
    next.post("sign-ups/admit", "{'players': ['B']}").refused(422, "unknown-player");
    next.post("sign-ups/admit", "{}").ok();
    assertThat(
            next.night()
                .api()
                .get("/" + next.path() + "/desk")
                .page()
                .select("#waiting bdi")
                .eachText())
        .containsExactlyInAnyOrder("Mei", "陳大文", "Peter", "Wing");
  }

  @Test
  void anEntrantIsChargedOnceAndRefundedIfTheyDropOut() {
    Planned cup = Planned.with("'kind': 'tournament', 'places': 4, 'entryFee': '50'");
    Night night = cup.night();
    night
        .post(
            "clubs/" + night.club() + "/entries",
            "{'kind': 'entry-fee', 'players': ['D'], 'each': '30', 'competition': '"
                + cup.id()
                + "'}")
        .created();
    cup.yesFrom("ABCDE");
    Api.race(2, racer -> cup.post("sign-ups/admit", "{}")).forEach(Reply::ok);
    assertThat(night.balances()).isEqualTo("-50.00 -50.00 -50.00 -30.00 0.00 0.00");

    night.post("clubs/" + night.club() + "/statements", "{}").created();
    cup.answer('A', false).ok();
    cup.post("sign-ups/admit", "{}").ok();
    assertThat(night.balances()).isEqualTo("0.00 -50.00 -50.00 -30.00 -50.00 0.00");
    assertThat(night.api().get(cup.path() + "/entrants").ok().findValuesAsText("name"))
        .containsExactly("José", "陳大文", "Peter", "Wing");

    cup.post("entrants/change", "{'players': ['B', 'C', 'D', 'E'], 'status': 'checked-in'}").ok();
    cup.post("rounds", "{'seating': 'random'}").created();
    cup.answer('B', false).refused(409, "out-of-turn");
    cup.post("sign-ups", "{'coming': false, 'player': 'B'}").refused(409, "out-of-turn");
    assertThat(night.balances()).isEqualTo("0.00 -50.00 -50.00 -30.00 -50.00 0.00");
    night.verify();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "startsAt | '24:00'",
        "startsAt | '7pm'",
        "places | 0",
        "places | 513",
        "entryFee | '50'",
        "venue | 'a\\u0000'"
      })
  void aBadAnnouncementNamesItsField(String field, String value) {
    Night night = Night.under("'hkma'");
    assertThat(
            night
                .post(
                    "clubs/" + night.club() + "/competitions",
                    "{'name': 'Next', '" + field + "': " + value + "}")
                .refused(422, "bad-value")
                .get("field")
                .asText())
        .isEqualTo(field);
  }

  @Test
  void anEntrantWhoIsTakenOffTheListFreesTheirPlaceAndFee() {
    Planned cup = Planned.with("'kind': 'tournament', 'places': 4, 'entryFee': '50'");
    cup.yesFrom("ABCDE");
    cup.post("sign-ups/admit", "{}").ok();
    cup.post("entrants", "{'players': ['F']}").created();

    cup.post("entrants/remove", "{'players': ['A', 'F']}").ok();
    assertThat(cup.night().balances()).isEqualTo("0.00 -50.00 -50.00 -50.00 0.00 0.00");

    cup.post("sign-ups/admit", "{}").ok();
    assertThat(cup.night().balances())
        .as("E waited, and has the place")
        .isEqualTo("0.00 -50.00 -50.00 -50.00 -50.00 0.00");
    cup.night().verify();
  }

  @Test
  void anAmendmentKeepsWhatItLeavesOutAndAnAnnouncementClearsIt() {
    Planned next =
        Planned.with(
            "'startsAt': '9:30', 'venue': 'Upstairs', 'notes': 'One\\r\\nTwo', 'places': 8");
    JsonNode amended = next.post("amend", "{'reason': 'Moved', 'venue': ''}").ok();
    assertThat(
            Stream.of("startsAt", "venue", "notes", "places")
                .map(field -> amended.path(field).asText("none")))
        .containsExactly("09:30", "none", "One\nTwo", "8");
    assertThat(next.post("announcement", "{'venue': 'Downstairs'}").ok().fieldNames())
        .toIterable()
        .contains("venue")
        .doesNotContain("startsAt", "notes", "places", "signUp");
  }

  @Test
  void aWeeklyNightIsRepeatedOnceWhenItsDayComesAndSkipsMissedWeeks() {
    Planned first =
        Planned.with("'weekly': true, 'startsAt': '19:30', 'stake': '0.5', 'places': 4");
    first.yesFrom("A");
    UUID id = UUID.fromString(first.id());
    weekly.repeatIfDue(id, on(Planned.DATE.minusDays(1)));
    assertThat(first.night().api().get(first.path()).ok().has("nextNight")).isFalse();

    weekly.repeatIfDue(id, on(Planned.DATE.plusDays(15)));
    weekly.repeatIfDue(id, on(Planned.DATE.plusDays(15)));
    Planned second =
        new Planned(
            first.night(),
            first.night().api().get(first.path()).ok().get("nextNight").asText(),
            first.members());
    assertThat(second.list()).isEqualTo("//");
    JsonNode third = second.post("skip", "{'reason': 'New Year'}").ok();
    assertThat(
            Stream.of("date", "startsAt", "stake", "places", "weekly")
                .map(field -> third.get(field).asText()))
        .containsExactly(Planned.DATE.plusWeeks(4).toString(), "19:30", "0.5", "4", "true");
    assertThat(
            first
                .night()
                .api()
                .get("clubs/" + first.night().club() + "/competitions")
                .ok()
                .get("competitions"))
        .hasSize(4);
    first.night().verify();
  }

  @Test
  void theScheduleFindsANightWhoseDayHasCome() {
    Planned tonight = Planned.with("'weekly': true");
    tonight.post("amend", "{'reason': 'Sooner', 'date': '" + Planned.DATE.minusDays(9) + "'}").ok();
    weekly.repeatDueNights();
    assertThat(tonight.night().api().get(tonight.path()).ok().has("nextNight")).isTrue();
  }

  @Test
  void anOrganiserIsLedToTheNightThatIsOnOrElseToTheOnePlannedForToday() {
    Night night = Night.under("'hkma'");
    String planned =
        night
            .post("clubs/" + night.club() + "/competitions", "{'name': 'Planned', 'signUp': true}")
            .id();
    assertThat(mainButton(night)).containsExactly("/competitions/" + night.competition() + "/desk");

    night.post("competitions/" + night.competition() + "/void", "{'reason': 'A trial'}").ok();

    assertThat(mainButton(night)).containsExactly("/competitions/" + planned + "/sign-ups");
  }

  private static List<String> mainButton(Night night) {
    return night
        .api()
        .get("/clubs/" + night.club())
        .page()
        .select(".actions .primary")
        .eachAttr("href");
  }

  @Test
  void aPlannedNightDisturbsNoFigures() {
    Night night = Night.under("'hkma'");
    night.play(Night.win('A', 'B', 3));
    String club = "clubs/" + night.club();
    String season =
        night
            .post(club + "/seasons", "{'name': 'All', 'from': '2000-01-01', 'to': '2099-01-01'}")
            .id();
    Supplier<List<String>> figures =
        () ->
            Stream.of(
                    club + "/standings",
                    club + "/ratings",
                    club + "/settlement",
                    "seasons/" + season + "/standings")
                .map(path -> night.api().get(path).ok().toString())
                .toList();
    List<String> before = figures.get();
    Planned next = Planned.in(night, "'stake': '9'");
    next.yesFrom("ABCD");
    next.post("sign-ups/admit", "{}").ok();

    assertThat(figures.get()).isEqualTo(before);
    assertThat(night.api().get("/" + club + "/tonight").page().select("[name=stake]").val())
        .isEqualTo("1");
    assertThat(
            night
                .api()
                .get("/" + club + "/books")
                .page()
                .select("[name=competition] option")
                .eachAttr("value"))
        .containsExactly(night.competition());
    assertThat(night.post(club + "/statements", "{}").created().toString())
        .doesNotContain(next.id());
  }

  private static Author on(LocalDate date) {
    return new Author(
        "test", () -> date.atTime(12, 0).atZone(ZoneId.of("Asia/Hong_Kong")).toInstant());
  }
}
