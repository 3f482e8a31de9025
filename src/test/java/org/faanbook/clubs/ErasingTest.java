package org.faanbook.clubs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ErasingTest {
  private final Night night =
      Night.start(
          Api.administrator(), "'rules': 'hkma'", "link", "May", "May Chan", "陳大", "陳大文", "Peter");
  private final String club = "clubs/" + night.club();
  private final String erase = "players/" + night.players().get(0) + "/erase";
  private final String mark = "#" + night.players().get(0).substring(0, 4);

  @Test
  void byDefaultOnlyNotesAndReasonsAboutThePlayerChange() {
    night.play(win('A', 'B', 3));
    String own = pay('B', 'A', "May Chan paid may");
    pay('C', 'D', "For May");
    night.post("entries/" + own + "/reverse", "{'reason': 'May never got it'}").ok();
    night.post(club + "/statements", "{'title': 'May 2026'}").created();
    String balances = night.balances();

    JsonNode preview = night.post(erase + "?preview=true", "").ok();
    assertThat(listed(preview))
        .containsExactly(
            "note true May Chan paid may",
            "note false For May",
            "note true May never got it",
            "title false May 2026");
    assertThat(texts()).contains("\"May\"");
    night.post(erase, "").ok();

    assertThat(texts())
        .contains("May Chan paid " + mark, "For May", mark + " never got it", "May 2026")
        .doesNotContain("\"May\"");
    assertThat(night.balances()).isEqualTo(balances);
    night.verify();
  }

  @Test
  void aReasonForVoidingCountsAsNamingThoseWhoPlayed() {
    night.play(win('A', 'B', 3));
    night.post("games/" + night.game() + "/void", "{'reason': 'May and Peter left early'}").ok();
    night
        .post("competitions/" + night.competition() + "/void", "{'reason': 'May was testing'}")
        .ok();

    night.post(erase, "").ok();
    night.post("players/" + night.players().get(4) + "/erase", "").ok();

    assertThat(texts()).contains(mark + " and Peter left early", mark + " was testing");
    night.verify();
  }

  @Test
  void aLongerChineseNameIsLeftWhole() {
    pay('C', 'D', "陳大付給陳大文");

    night.post("players/" + night.players().get(2) + "/erase", "{}").ok();

    assertThat(texts()).contains("#" + night.players().get(2).substring(0, 4) + "付給陳大文");
  }

  @Test
  void theOwnerChoosesFromAPreviewThatMustStillHold() {
    pay('A', 'B', "May dues");
    String party =
        night.post(club + "/competitions", "{'name': 'May’s birthday', 'kind': 'tournament'}").id();
    night
        .post("competitions/" + party + "/entrants", "{'players': ['A'], 'team': 'May Day'}")
        .created();
    JsonNode stale = night.post(erase + "?preview=true", "").ok();
    pay('C', 'D', "On behalf of May");
    night.post(erase, "{'basis': " + stale.get("basis") + "}").refused(409, "stale-preview");
    night.post(erase, "{'texts': ['B']}").refused(422, "bad-value");
    JsonNode preview = night.post(erase + "?preview=true", "").ok();
    assertThat(listed(preview))
        .containsExactly(
            "note true May dues",
            "name false May’s birthday",
            "team false May Day",
            "note false On behalf of May");
    night.play(win('A', 'B', 3));

    night
        .post(
            erase,
            "{'texts': [%s, %s], 'basis': %s}"
                .formatted(
                    preview.at("/texts/1/id"), preview.at("/texts/3/id"), preview.get("basis")))
        .ok();

    assertThat(texts()).contains("May dues", "May Day", "On behalf of " + mark);
    assertThat(night.api().get("competitions/" + party).ok().get("name").asText())
        .isEqualTo(mark + "’s birthday");
    night.verify();
  }

  @Test
  void noReceiptKeepsAMatchedSpellingAndOtherReceiptsStay() {
    Api importer = night.api().keyed(club + " import");
    String path = club + "/imports/scores?match=Maybelle%3D" + night.players().get(0);
    byte[] sheet = "Date,Maybelle,Peter,Ann,Bo\n2026-03-13,32,-32,0,0\n".getBytes(UTF_8);
    assertThat(importer.send("POST", path, sheet).expect(201).text()).contains("Maybelle");
    Night keyed = night.as(night.api().keyed(club + " season"));
    String season = "{'name': 'May', 'from': '2026-05-01', 'to': '2026-05-31'}";
    String id = keyed.post(club + "/seasons", season).id();
    pay('A', 'B', "From Maybelle");

    night.post(erase, "").ok();

    assertThat(importer.send("POST", path, sheet).text()).doesNotContain("Maybelle");
    assertThat(texts()).doesNotContain("Maybelle");
    assertThat(keyed.post(club + "/seasons", season).id()).isEqualTo(id);
    night.verify();
  }

  @Test
  void aNameLeftByAnUndoneImportIsOfferedAndGoesWithItsSecondImport() {
    byte[] roster = "Name\nZelda\nYusuf\n".getBytes(UTF_8);
    String first = night.api().send("POST", club + "/imports/players", roster).id();
    night.post("imports/" + first + "/undo", "").ok();
    Elements left = night.api().get("/" + club + "/settings").page().select("#left a");
    assertThat(left.eachText()).containsExactly("Yusuf", "Zelda");
    String page = left.get(0).attr("href");
    night.post(night.api().get(page).page().select("#erase").attr("data-api"), "").ok();
    JsonNode again =
        night
            .api()
            .send("POST", club + "/imports/players", "Name\nZelda\n".getBytes(UTF_8))
            .created();

    night.post("players/" + again.at("/players/0/id").asText() + "/erase", "").ok();

    assertThat(texts()).doesNotContain("Zelda", "Yusuf");
    night.verify();
  }

  private String pay(char from, char to, String note) {
    return night
        .post(
            club + "/payments",
            "{'from': '%c', 'to': '%c', 'amount': '1.00', 'note': '%s'}".formatted(from, to, note))
        .id();
  }

  private String texts() {
    return night.events().toString();
  }

  private static List<String> listed(JsonNode preview) {
    return preview
        .get("texts")
        .valueStream()
        .map(
            each ->
                each.get("kind").asText()
                    + " "
                    + each.get("changes")
                    + " "
                    + each.get("text").asText())
        .toList();
  }
}
