package org.faanbook.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A sheet comes again over HTTP. {@link GrowingSheetTest} tries the matching in every order. */
@QuarkusTest
class SheetAgainTest {
  private static final String HEADER = "Date,Hand,Faan,Mei,Jose,陳大文,Peter\n";
  private static final List<String> ROWS =
      List.of(
          "2026-03-13,1,3,32,-32,0,0",
          "2026-03-13,2,3,-16,48,-16,-16",
          "2026-03-20,1,4,0,0,64,-64",
          "2026-03-20,2,3,32,0,0,-32",
          "2026-03-20,3,3,0,-32,32,0",
          "2026-03-20,4,3,32,0,0,-32",
          "2026-03-20,5,5,-96,0,0,96",
          "2026-03-27,1,3,0,32,-32,0");
  private static final String FIVE = sheet(5);
  private static final String EIGHT = sheet(8);
  private static final String POINTS_OF_EIGHT = "-16 16 48 -48";

  private Night night;
  private String club;
  private String matchJose;

  private static String sheet(int rows) {
    return HEADER + String.join("\n", ROWS.subList(0, rows));
  }

  @BeforeEach
  void foundAClub() {
    Api api = Api.administrator();
    String id = api.post("clubs", "{'name': 'Test club', 'currency': 'HKD'}").id();
    club = "clubs/" + id;
    List<String> players =
        Stream.of("Mei", "José", "陳大文", "Peter")
            .map(name -> api.post(club + "/players", "{'name': '" + name + "'}").id())
            .toList();
    night = new Night(api, id, "", "", players);
    matchJose = "match=Jose%3D" + night.players().get(1);
  }

  @AfterEach
  void theRowsAreWhatTheLogGives() {
    night.verify();
  }

  @Test
  void aGrownSheetKeepsItsMatchesStakeAndNightsThroughAnUndo() {
    String first = upload("stake=0.001&" + matchJose, FIVE).id();
    JsonNode preview = upload("preview=true", EIGHT).ok();
    assertThat(preview.get("warnings").toString()).contains("0.001 a point");
    assertThat(preview.at("/outcome/0"))
        .hasToString(
            "{\"name\":\"陳大文\",\"joins\":false,\"rankAfter\":1,\"pointsBefore\":80,\"pointsAfter\":48,"
                + "\"balanceBefore\":\"0.08\",\"balanceAfter\":\"0.04\"}");
    String second = upload("", EIGHT).id();
    assertThat(standings("points")).isEqualTo(POINTS_OF_EIGHT);
    assertThat(standings("games")).isEqualTo("3 3 3 3");
    assertThat(night.balances().split(" ")[2]).isEqualTo("0.04");
    assertThat(importedDates()).containsExactly("2026-03-27", "2026-03-20", "2026-03-13");

    undo(first);
    assertThat(standings("points")).isEqualTo("-64 32 -32 64");
    assertThat(standings("games")).isEqualTo("2 2 2 2");
    assertThat(upload("", EIGHT).created().get("added").asInt()).isEqualTo(5);
    assertThat(standings("points")).isEqualTo(POINTS_OF_EIGHT);
    assertThat(standings("games")).isEqualTo("3 3 3 3");
    assertThat(importedDates()).containsExactly("2026-03-27", "2026-03-20", "2026-03-13");

    undo(second);
    assertThat(standings("points")).isEqualTo("48 -16 80 -112");
    assertThat(standings("games")).isEqualTo("2 2 2 2");
  }

  @Test
  void anErasedPlayerKeepsTheirHandsAndTheirNameStaysGone() {
    upload(matchJose, FIVE).created();
    night.post("players/" + night.players().get(1) + "/erase", "{}").ok();

    Api keyed = night.api().keyed(UUID.randomUUID().toString());
    Supplier<Reply> send =
        () -> keyed.send("POST", club + "/imports/scores", EIGHT.getBytes(UTF_8));
    assertThat(send.get().created().get("added").asInt()).isEqualTo(3);

    assertThat(standings("points")).isEqualTo(POINTS_OF_EIGHT);
    assertThat(send.get().expect(201).text()).doesNotContain("Jos");
    assertThat(night.api().get(club + "/archive").expect(200).text()).doesNotContain("Jos");
  }

  @Test
  void aNightTooLongForOneEventGrowsAndIsUndone() {
    String hand = ROWS.get(0) + "\n";
    String first = upload("stake=0.5&" + matchJose, HEADER + hand.repeat(250)).id();
    assertThat(night.balances()).isEqualTo("4000.00 -4000.00 0.00 0.00");
    upload("", HEADER + hand.repeat(400)).created();
    assertThat(standings("hands")).isEqualTo("400 400 400 400");
    assertThat(night.balances()).isEqualTo("6400.00 -6400.00 0.00 0.00");

    undo(first);
    assertThat(standings("games")).isEqualTo("1 1 1 1");
    assertThat(night.balances()).isEqualTo("2400.00 -2400.00 0.00 0.00");
  }

  @Test
  void aRosterDoesNotBringAnErasedNameBack() {
    String roster = club + "/imports/players";
    night.post(roster, "Name\nMei\nJosé\nPeter\nWing").created();
    night.post("players/" + night.players().get(1) + "/erase", "{}").ok();

    night.post(roster, "Name\nMei\nJosé\nPeter\nWing").ok();
    night.post(roster, "Name\nMei\nJosé\nPeter\nWing\nSam").created();
    night.post(roster, "Name\nJosé\nMei\nPeter\nSam\nWing").refused(422, "ambiguous-sheet");
    assertThat(night.api().get(club + "/players").ok().findValuesAsText("name"))
        .contains("Sam")
        .doesNotContain("José");
  }

  @Test
  void whatMayBeACorrectionIsAsked() {
    upload(matchJose, EIGHT).created();

    assertAsks("overlap", EIGHT.replace("1,3,0,32,-32,0", "1,3,32,0,-32,0"));
    assertAsks("overlap", EIGHT.replace("2026-03-27", "2026-03-28"));
    assertAsks("overlap", HEADER + "2026-03-27,1,3,32,0,-32,0");
    assertAsks("match", EIGHT.replace("Peter", "Pete"));
    assertThat(upload("", FIVE).ok().get("warnings").toString()).contains("no longer in it: 3");
    assertThat(standings("points")).isEqualTo(POINTS_OF_EIGHT);
  }

  @Test
  void aSheetWithoutDatesIsKnownOnAnotherDay() {
    UnaryOperator<String> undated = sheet -> sheet.replaceAll("(?m)^[^,]*,", "");
    upload("date=2026-03-13&" + matchJose, undated.apply(FIVE)).created();

    assertThat(upload("date=2026-03-20", undated.apply(FIVE)).ok().get("added").asInt()).isZero();
    assertThat(upload("", undated.apply(EIGHT)).created().get("added").asInt()).isEqualTo(3);
    assertThat(standings("points")).isEqualTo(POINTS_OF_EIGHT);
  }

  @Test
  void anAmendedOrVoidedNightIsStillKnown() {
    String first = upload("stake=1&" + matchJose, FIVE).id();
    String amended = "competitions/" + importedNights().get(0).get("id").asText();
    night
        .post(
            amended + "/amend",
            "{'reason': 'A slip', 'date': '2026-03-21', 'name': 'Sat', 'stake': '2'}")
        .ok();
    upload("", sheet(6)).created();
    assertThat(importedDates()).containsExactly("2026-03-21", "2026-03-13");
    assertThat(night.balances()).isEqualTo("144.00 -48.00 176.00 -272.00");

    night.post(amended + "/void", "{'reason': 'A trial'}").ok();
    assertAsks("overlap", EIGHT);
    assertThat(record().get("bestHands")).hasSize(1);
    undo(first);
    night.post(amended + "/restore", "{'reason': 'It counts'}").ok();
    assertThat(night.balances()).isEqualTo("64.00 0.00 0.00 -64.00");
    assertThat(standings("games")).isEqualTo("1 1 1 1");
  }

  @Test
  void aPreviewGoesStaleOnlyWhenTheImportWouldDiffer() {
    String basis = "basis=" + upload("preview=true", EIGHT).ok().get("basis").asText();
    night.anotherCompetition("'rules': 'hkma'").play(Night.win('A', 'B', 3));
    night.post(club + "/players", "{'name': 'Wing'}").created();
    String other = upload("", FIVE).id();
    upload(basis, EIGHT).refused(409, "stale-preview");

    undo(other);
    upload(basis, EIGHT).created();
    assertThat(night.api().get(club + "/import-progress").ok())
        .hasToString("{\"done\":0,\"total\":0}");
  }

  @Test
  void importedHandsCountInRecordsAndChartsUntilTheyAreUndone() {
    night = night.anotherCompetition("'rules': 'hkma'");
    night.play(Night.win('A', 'D', 4));
    String id = upload("", EIGHT).id();
    String jose =
        record().get("headToHead").findValuesAsText("opponent").stream()
            .filter(player -> !night.players().contains(player))
            .findFirst()
            .orElseThrow();
    night.post("players/" + jose + "/merge", "{'into': 'C'}").refused(422, "shared-a-table");
    String wing = night.post(club + "/players", "{'name': 'Wing'}").id();
    night.post("players/" + jose + "/merge", "{'into': '" + wing + "'}").ok();

    assertThat(record().get("bestHands").findValuesAsText("faan"))
        .containsExactly("4", "3", "3", "3");
    assertThat(against(night.players().get(3))).isEqualTo("9 hands, 48 points, 3 won, 1 dealt in");
    assertThat(against(wing)).isEqualTo("8 hands, -16 points, 1 won, 0 dealt in");
    assertThat(
            night.api().get("/players/" + night.players().get(0)).page().select("#best li").text())
        .contains("Mei won off Peter 3 faan", "Row 7 of an imported sheet");
    String page = importedNights().get(1).get("page").asText();
    assertThat(night.api().get(page).page().select("polyline:not(li *)").eachAttr("points"))
        .hasSize(4)
        .allMatch(line -> line.split(" ").length == 6);

    undo(id);
    assertThat(record().get("bestHands")).hasSize(1);
    assertThat(against(night.players().get(3))).isEqualTo("1 hands, 64 points, 1 won, 0 dealt in");
  }

  private Reply upload(String query, String sheet) {
    return night.api().send("POST", club + "/imports/scores?" + query, sheet.getBytes(UTF_8));
  }

  private void assertAsks(String option, String sheet) {
    assertThat(upload("", sheet).refused(422, "ambiguous-sheet").get("field").asText())
        .isEqualTo(option);
  }

  private void undo(String id) {
    night.post("imports/" + id + "/undo", "").ok();
  }

  private String standings(String field) {
    return night.column(club + "/standings", field);
  }

  private List<JsonNode> importedNights() {
    return night
        .api()
        .get(club + "/competitions")
        .ok()
        .get("competitions")
        .valueStream()
        .filter(each -> !each.get("id").asText().equals(night.competition()))
        .toList();
  }

  private List<String> importedDates() {
    return importedNights().stream().map(each -> each.get("date").asText()).toList();
  }

  private JsonNode record() {
    return night.api().get("players/" + night.players().get(0) + "/record").ok();
  }

  private String against(String opponent) {
    JsonNode rival =
        record()
            .get("headToHead")
            .valueStream()
            .filter(each -> each.get("opponent").asText().equals(opponent))
            .findFirst()
            .orElseThrow();
    return "%s hands, %s points, %s won, %s dealt in"
        .formatted(
            rival.get("hands"), rival.get("points"), rival.get("wonOff"), rival.get("dealtInto"));
  }
}
