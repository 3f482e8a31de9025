package org.faanbook.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.layout.Sheets;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ImportsTest {
  private static final String SCORES = Sheets.sample("column-per-player");
  private static final String STANDINGS = "陳大文 168, Mei 40, José -8, Peter -88, Wing -112";

  private Api api;
  private String club;

  @BeforeEach
  void foundAClub() {
    api = Api.administrator();
    club = "clubs/" + api.post("clubs", "{'name': 'Test club', 'currency': 'HKD'}").id();
  }

  @Test
  void aPreviewRecordsNothingAndAnImportCountsInStandingsOnly() {
    JsonNode preview = scores("preview=true", SCORES).ok();
    assertThat(preview.get("hands").asInt()).isEqualTo(5);
    assertThat(preview.get("dates")).hasToString("[\"2026-03-13\",\"2026-03-20\"]");
    assertThat(preview.get("totals"))
        .hasToString("{\"陳大文\":168,\"Mei\":40,\"José\":-8,\"Peter\":-88,\"Wing\":-112}");
    assertThat(preview.get("warnings")).isEmpty();
    assertThat(events()).isEqualTo(1);

    Reply imported = scores("", SCORES);
    assertThat(imported.created().get("totals")).isEqualTo(preview.get("totals"));
    assertThat(api.get(imported.response().header("Location")).ok().get("page"))
        .isEqualTo(imported.json().get("page"));
    assertThat(rows("standings", "points")).isEqualTo(STANDINGS);
    assertThat(rows("standings?from=2026-03-20", "points"))
        .isEqualTo("陳大文 192, Mei -16, Peter -48, José -64, Wing -64");
    assertThat(api.get(club + "/balances").ok().findValuesAsText("amount")).containsOnly("0.00");
    JsonNode mei = api.get("players/" + idOf("Mei") + "/record").ok();
    assertThat(
            Stream.of("games", "hands", "wins", "selfDraws", "dealIns")
                .map(figure -> mei.get(figure).asInt()))
        .containsExactly(2, 4, 1, 1, 1);
  }

  @Test
  void aStakeMovesBalancesAndTheClubTakesWhatDoesNotBalance() {
    JsonNode answer = scores("stake=0.25", SCORES.replace("192", "204")).created();
    assertThat(answer.get("warnings"))
        .singleElement()
        .asString()
        .contains("Row 6 does not balance");
    assertThat(rows("balances", "amount"))
        .isEqualTo("陳大文 45.00, Mei 10.00, José -2.00, Test club -3.00, Peter -22.00, Wing -28.00");
  }

  @Test
  void aRepeatAddsNothingAndASheetThatHasGrownAddsOnlyItsNewRows() {
    String id = scores("", SCORES).id();
    int events = events();
    assertThat(scores("", SCORES).ok().get("id").asText()).isEqualTo(id);
    assertThat(
            scores("", "Our scores\n" + SCORES.replace(',', ';').replace("Mei", " MEI "))
                .ok()
                .get("added")
                .asInt())
        .isZero();
    assertThat(events()).isEqualTo(events);

    api.post("players/" + idOf("Wing") + "/rename", "{'name': 'Wing Yan'}").ok();
    assertThat(
            scores("", SCORES + "2026-03-20,3,3,,-16,-16,48,-16\n").created().get("added").asInt())
        .isEqualTo(1);
    assertThat(rows("standings", "points"))
        .isEqualTo("陳大文 168, Mei 24, José -24, Peter -40, Wing Yan -128");
  }

  @Test
  void aSheetThatWasCorrectedIsNotAddedUnasked() {
    scores("", SCORES).created();
    String corrected = SCORES.replace("32,-16,-8,-8", "32,-8,-16,-8");
    assertThat(scores("", corrected).refused(422, "ambiguous-sheet").get("detail").asText())
        .contains("Row 2", "undo");
    assertThat(rows("standings", "points")).isEqualTo(STANDINGS);
    assertThat(scores("overlap=add&preview=true", corrected).ok().get("added").asInt())
        .isEqualTo(5);
    assertThat(scores("overlap=skip", corrected).created().get("added").asInt()).isEqualTo(1);
  }

  @Test
  void undoingLeavesOnlyThePlayersWhoWereUsedAndSurvivesARebuild() {
    api.post(club + "/players", "{'name': 'mei'}").created();
    String id = scores("stake=1", SCORES).id();
    api.post(club + "/payments", "{'from': '" + idOf("Wing") + "', 'to': null, 'amount': '5'}")
        .created();
    String peter = idOf("Peter");

    assertThat(api.post("imports/" + id + "/undo", "").ok().get("undone").asBoolean()).isTrue();

    assertThat(rows("standings", "points")).isEmpty();
    assertThat(rows("balances", "amount")).isEqualTo("Wing 5.00, mei 0.00, Test club -5.00");
    assertThat(api.get(club + "/players").ok().findValuesAsText("name"))
        .containsExactly("mei", "Wing");
    assertThat(api.get(club + "/competitions").ok().get("competitions")).isEmpty();
    api.post("imports/" + id + "/undo", "").refused(409, "already-done");
    api.post(club + "/payments", "{'from': '" + peter + "', 'to': null, 'amount': '5'}")
        .refused(422, "unknown-player");
    scores("", SCORES).created();
    assertThat(rows("standings", "points")).isEqualTo(STANDINGS.replace("Mei", "mei"));
    assertThat(
            api.get("admin/verify?club=" + club.substring("clubs/".length())).ok().get("findings"))
        .isEmpty();
  }

  @Test
  void aFaultInTheLastRowRecordsNothing() {
    assertThat(
            scores("", SCORES + "2026-03-20,3,3,,x?,-16,48,-16")
                .refused(422, "unreadable-sheet")
                .get("detail")
                .asText())
        .contains("Row 7", "E7");
    scores("match=Wing%3DMei", SCORES).refused(422, "ambiguous-sheet");
    assertThat(
            api.with("Accept-Language", "zh-HK")
                .post(club + "/imports/scores", SCORES.replace("Wing", "W".repeat(101)))
                .refused(422, "unreadable-sheet")
                .get("detail")
                .asText())
        .contains("第 4 列");
    scores("", "x".repeat(SheetLimits.BYTES + 1)).refused(413, "too-large");
    Stream.of(
            "dateOrder=ymd",
            "encoding=none",
            "column=3",
            "column=C%3Dx",
            "match=Mei",
            "tab=0",
            "running=yes",
            "date=13",
            "preview=yes")
        .forEach(query -> scores(query, SCORES).refused(400, "bad-field"));
    assertThat(events()).isEqualTo(1);
  }

  @Test
  void theOrganiserOverrulesColumnsDatesAndNames() {
    assertThat(
            scores("preview=true&rules=wikipedia", Sheets.sample("winner-and-faan"))
                .ok()
                .at("/totals/陳大文")
                .asInt())
        .isEqualTo(108);
    String first = api.post(club + "/players", "{'name': 'Peter'}").id();
    api.post(club + "/players", "{'name': 'Peter'}").created();
    String sheet = "When,Peter,Pete,Mei,Wing\n03/04/2026,8,-8,,\n03/04/2026,,16,-8,-8";
    assertThat(scores("", sheet).refused(422, "ambiguous-sheet").get("field").asText())
        .isEqualTo("dateOrder");
    assertThat(scores("dateOrder=mdy", sheet).refused(422, "ambiguous-sheet").get("field").asText())
        .isEqualTo("match");
    JsonNode answer =
        scores("dateOrder=mdy&column=E%3Dignored&match=Peter%3D" + first, sheet).created();
    assertThat(answer.at("/dates/0").asText()).isEqualTo("2026-03-04");
    assertThat(answer.get("totals")).hasToString("{\"Pete\":8,\"Peter\":8,\"Mei\":-8}");
    assertThat(
            scores("preview=true&match=" + URLEncoder.encode("A=林彼得", UTF_8), "A,B,C\n8,-8,0")
                .ok()
                .at("/totals/林彼得")
                .asInt())
        .isEqualTo(8);
    assertThat(api.get("players/" + first + "/record").ok().get("points").asInt()).isEqualTo(8);
    assertThat(scores("preview=true&running=true", "A,B,C\n8,-8,0\n8,0,-8").ok().get("totals"))
        .hasToString("{\"A\":8,\"B\":0,\"C\":-8}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text/csv",
        "application/json",
        "application/x-www-form-urlencoded; charset=UTF-8",
        "application/octet-stream"
      })
  void aRosterOfAnyTypeAddsEachPlayerOnce(String type) {
    api.post(club + "/players", "{'name': 'wong  mei-ling'}").created();
    Supplier<Reply> send =
        () ->
            api.with("Content-Type", type)
                .send("POST", club + "/imports/players", Sheets.sample("roster").getBytes(UTF_8));
    JsonNode answer = send.get().created();
    assertThat(answer.get("players").findValuesAsText("team"))
        .containsExactly("Kowloon", "Kowloon", "Macau", "Island", "Island", "Macau");
    assertThat(answer.get("warnings")).isEmpty();
    send.get().ok();
    assertThat(api.get(club + "/players").ok().findValuesAsText("name"))
        .containsExactly(
            "wong  mei-ling", "陳大文", "José Araújo", "李嘉欣", "Lam, Peter", "Siobhán O'Neill");
    api.post("imports/" + answer.get("id").asText() + "/undo", "").ok();
    assertThat(api.get(club + "/players").ok().get("players")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"csv,en", "csv,zh-HK", "xlsx,en"})
  void ourOwnExportImportsAgainWithEveryNameAsTyped(String format, String language) {
    Night night =
        Night.start(
            api,
            "'rules': {'base': 'hkma', 'falseWin': {'to': 'club', 'points': 10}}",
            "link",
            "陳大文",
            "=1+1",
            "007",
            "'; --<script>𨋢");
    night.play(
        win('A', 'B', 3),
        "{'type': 'draw'}",
        "{'type': 'win', 'winner': 'C', 'selfDraw': true, 'faan': 4}",
        "{'type': 'false-win', 'offender': 'D'}");
    byte[] export =
        api.with("Accept-Language", language)
            .get("clubs/" + night.club() + "/hands." + format)
            .expect(200)
            .response()
            .asByteArray();

    JsonNode answer = api.send("POST", club + "/imports/scores", export).created();

    assertThat(answer.get("warnings")).isEmpty();
    assertThat(rows("standings", "points"))
        .isEqualTo("007 96, 陳大文 0, '; --<script>𨋢 -42, =1+1 -64");
    assertThat(rows("standings", "wins")).isEqualTo("007 1, 陳大文 1, '; --<script>𨋢 0, =1+1 0");
    assertThat(api.get(club + "/competitions").ok().at("/competitions/0/name").asText())
        .isEqualTo("Friday");
    assertThat(
            api.send("POST", "clubs/" + night.club() + "/imports/scores", export)
                .ok()
                .get("added")
                .asInt())
        .isZero();
  }

  @Test
  void twoWhoImportAtOnceAddItOnce() {
    assertThat(Api.race(3, runner -> scores("", SCORES)))
        .extracting(Reply::status)
        .containsExactlyInAnyOrder(201, 200, 200);
    assertThat(rows("standings", "points")).isEqualTo(STANDINGS);
  }

  @Test
  void aGarbledSheetIsRecordedWholeOrNotAtAll() {
    Random random = new Random(8);
    Set<Integer> statuses = new HashSet<>();
    for (int trial = 0; trial < 30; trial++) {
      byte[] bytes = SCORES.getBytes(UTF_8);
      random
          .ints(2, 0, bytes.length)
          .forEach(at -> bytes[at] = (byte) ",\n\"-9x\0é".charAt(random.nextInt(8)));
      int before = events();
      Reply reply = api.send("POST", club + "/imports/scores?stake=1", bytes);
      statuses.add(reply.status());
      if (reply.status() == 201) {
        api.post("imports/" + reply.id() + "/undo", "").ok();
      } else {
        assertThat(events()).isEqualTo(before);
      }
      assertThat(rows("balances", "amount")).isEmpty();
    }
    assertThat(statuses).containsExactlyInAnyOrder(201, 422);
  }

  private Reply scores(String query, String sheet) {
    return api.with("Content-Type", "application/octet-stream")
        .send(
            "POST",
            club + "/imports/scores" + (query.isEmpty() ? "" : "?" + query),
            sheet.getBytes(UTF_8));
  }

  private String rows(String list, String field) {
    List<String> rows = new ArrayList<>();
    api.get(club + "/" + list)
        .ok()
        .get("rows")
        .forEach(row -> rows.add(row.get("name").asText() + " " + row.get(field).asText()));
    return String.join(", ", rows);
  }

  private String idOf(String name) {
    return api.get(club + "/players").ok().findParents("name").stream()
        .filter(player -> player.get("name").asText().equals(name))
        .findFirst()
        .orElseThrow()
        .get("id")
        .asText();
  }

  private int events() {
    return new Night(api, club.substring("clubs/".length()), "", "", List.of()).events().size();
  }

  @Test
  void aRosterEntersATournamentWithItsTeams() {
    String open = api.post(club + "/competitions", "{'name': 'Open', 'kind': 'tournament'}").id();
    byte[] roster = Sheets.sample("roster").getBytes(UTF_8);
    api.send(
            "POST",
            club + "/imports/players?competition=" + Night.under("'hkma'").competition(),
            roster)
        .refused(422, "bad-value");
    api.send("POST", club + "/imports/players", roster).created();
    api.send("POST", club + "/imports/players?competition=" + open, roster).created();
    api.send("POST", club + "/imports/players?competition=" + open, roster).ok();
    assertThat(api.get("competitions/" + open + "/entrants").ok().findValuesAsText("team"))
        .containsExactlyInAnyOrder("Kowloon", "Kowloon", "Macau", "Macau", "Island", "Island");
  }

  @Test
  void anImportUndoneAfterItsPeriodWasClosedIsAnAdjustmentOnTheNextStatement() {
    String id = scores("stake=1", SCORES).id();
    String issued = api.post(club + "/statements", "{}").id();
    JsonNode rows = api.get("statements/" + issued).ok().get("rows");
    api.post("imports/" + id + "/undo", "").ok();

    assertThat(api.get("statements/" + issued).ok().get("rows")).isEqualTo(rows);
    assertThat(
            api.post(club + "/statements", "{}")
                .created()
                .get("rows")
                .findValuesAsText("adjustments"))
        .containsExactlyInAnyOrder("-168.00", "-40.00", "8.00", "88.00", "112.00");
    api.get("/" + club + "/books").page();
    api.get("/players/" + idOf("Mei") + "/statement?statement=" + issued).page();
  }
}
