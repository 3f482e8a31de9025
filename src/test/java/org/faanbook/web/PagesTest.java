package org.faanbook.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.tile.Tile;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PagesTest {
  private static final String TILES =
      "{'type': 'win', 'winner': 'B', 'discarder': 'C', 'hand': {'concealed': '123m444p666z7z', 'winningTile': '7z',"
          + " 'melds': [{'kind': 'pung', 'tiles': '555z'}], 'bonusTiles': '2f'}}";

  @Test
  void resultsShowEachWindRoundWithPaymentsAndRunningTotals() {
    Night night = Night.under("'hkma'");
    night.play(
        win('B', 'C', 3),
        "{'type': 'draw'}",
        win('C', 'A', 5),
        win('A', 'B', 4),
        "{'type': 'win', 'winner': 'A', 'selfDraw': true, 'faan': 3}",
        win('B', 'D', 3));
    night.correct(3, "'void': true").created();

    Document page = Api.anyone().get("/competitions/" + night.competition() + "/results").page();

    page.select(".unseen").remove();
    assertThat(page.select("tr.round").eachText()).containsExactly("East round", "South round");
    assertThat(page.select("tr.line").eachText())
        .containsExactly(
            "1 José won off 陳大文 3 faan Counted at the table · Mei dealt 0 0 +32 +32 −32 −32 0 0",
            "2 Draw 流局 José dealt 0 0 0 +32 0 −32 0 0",
            "陳大文 won off Mei 5 faan Voided Counted at the table · 陳大文 dealt −96 0 +96 0",
            "3 Mei won off José 4 faan Counted at the table · 陳大文 dealt +64 +64 −64 −32 0 −32 0 0",
            "4 Mei self-drew 3 faan Counted at the table · Peter dealt +48 +112 −16 −48 −16 −48 −16 −16",
            "5 José won off Peter 3 faan Counted at the table · Mei dealt 0 +112 +32 −16 0 −48 −32 −48");
    assertThat(page.select("tfoot").text()).isEqualTo("Total +112 −16 −48 −48");
  }

  @Test
  void aHandShowsItsTilesItsFaanAndWhatItReplaced() {
    Night night = Night.under("'san-francisco'");
    night.play(win('B', 'D', 3));

    Document page =
        Api.anyone()
            .get(night.correct(1, "'replacement': " + TILES).created().get("page").asText())
            .page();

    assertThat(page.select(".tiles [role=img]")).hasSize(15);
    assertThat(page.select(".winning").attr("aria-label"))
        .isEqualTo("Red dragon, the winning tile");
    assertThat(page.select(".patterns tbody tr, .patterns tfoot tr").eachText())
        .containsExactly(
            "Small dragons 小三元 5",
            "Seat flower 正花 1",
            "Dragon pung 三元牌 Included in Small dragons 0",
            "Dragon pung 三元牌 Included in Small dragons 0",
            "Total 6");
    assertThat(page.select(".payments").first().text())
        .isEqualTo("East Mei −32 South José +128 West 陳大文 −64 North Peter −32");
    assertThat(page.select(".revision blockquote").text()).isEqualTo("A slip");
    assertThat(page.select(".revision del").first().text())
        .isEqualTo("José won off Peter · 3 faan · Counted at the table");
  }

  @Test
  void everyTileIsDrawn() {
    String sprite = Api.anyone().get("/tiles.svg").expect(200).text();

    assertThat(Tile.ALL).allSatisfy(tile -> assertThat(sprite).contains("id=\"t" + tile + "\""));
  }

  @Test
  void namesStayTextInPagesAndSpreadsheets() {
    List<String> names =
        List.of("<script>alert(1)</script>", "=1+1", "\"a\", {0} '; --", "𨋢 & {name}");
    Night night =
        Night.start(Api.administrator(), "'rules': 'hkma'", "link", names.toArray(String[]::new));
    String hand = night.log(win('A', 'B', 3)).created().get("page").asText();
    night.play(win('C', 'D', 4));

    for (String path :
        List.of(
            "/clubs/" + night.club(),
            "/competitions/" + night.competition(),
            "/games/" + night.game(),
            hand)) {
      Document page = Api.anyone().get(path).page();
      assertThat(page.select("main").text()).contains(names);
      assertThat(page.select("main script:not([src^=/assets/])")).isEmpty();
    }
    assertThat(night.api().get("clubs/" + night.club() + "/settlement.csv").text())
        .contains(
            "\"'=1+1\",\"<script>alert(1)</script>\",32.00,HKD",
            "\"𨋢 & {name}\",\"\"\"a\"\", {0} '; --\",64.00,HKD");
  }

  @Test
  void linksNeverTrustTheHostHeader() {
    String club = "/clubs/" + Night.under("'hkma'").club();

    Document page = Api.anyone().with("Host", "elsewhere.example").get(club).page();

    assertThat(page.select("meta[property=og:url]").attr("content"))
        .isEqualTo(Browser.ORIGIN + club);
  }

  @Test
  void longCompetitionsArePaged() {
    Night night = Night.under("'hkma'");
    IntStream.range(0, 20).forEach(game -> night.anotherGame());
    String results = "/competitions/" + night.competition() + "/results";

    Element next = Api.anyone().get(results).page().selectFirst("a[rel=next]");

    assertThat(Api.anyone().get(results + next.attr("href")).page().select("main h2").eachText())
        .containsExactly("Game 21");
  }
}
