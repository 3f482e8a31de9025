package org.faanbook.clubs;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.rules.Points;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.web.ChartModel;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class RulesPagesTest {
  @Test
  void theCalculatorScoresOneHandUnderEveryPresetWithoutAScript() {
    Document page =
        Api.anyone()
            .get(
                "/calculator?concealed=123m444p666z7z&melds=555z&winningTile=7z&winner=west&discarder=north&bonusTiles=1f")
            .page();

    assertThat(page.select("[data-preset]")).hasSize(5);
    assertThat(page.select("[data-preset=hkma]").text())
        .contains("5 faan", "West +96 North −96", "without flowers");
    assertThat(page.select("[data-preset=san-francisco]").text())
        .contains("5 faan", "Included in Small dragons");
    assertThat(page.select("#share").val())
        .startsWith(Browser.ORIGIN + "/calculator?concealed=123m444p666z7z");
  }

  @ParameterizedTest
  @CsvSource({
    "concealed=4555555m123p678s&winningTile=4m,a set of tiles has four",
    "melds=%3Cb%3E,is not a tile",
    "winningTile=1m&round=up,must be one of",
    "concealed=1m&conditions=luck,must be one of"
  })
  void theCalculatorSaysWhatIsWrong(String query, String reason) {
    assertThat(Api.anyone().get("/calculator?" + query).page().select("[data-preset=hkma]").text())
        .contains(reason);
  }

  @Test
  void theWallCardMarksOnlyWhatIsStillThePresets() {
    Night night = Night.under("'hkma'");
    night
        .post(
            "clubs/" + night.club() + "/rules",
            "{'rules': {'base': 'mahjong-house', 'faan': {'half-flush': 4}}}")
        .ok();

    List<String> lines =
        Api.anyone()
            .get("/clubs/" + night.club() + "/rules")
            .page()
            .select(".patterns tr")
            .eachText();

    assertThat(lines).contains("All chows 平糊 1°", "All pungs 對對糊 3", "Half flush 混一色 4");
    assertThat(
            Api.anyone()
                .get("/competitions/" + night.competition() + "/rules")
                .page()
                .select(".prices tbody tr")
                .eachText())
        .startsWith("3 32 0 16")
        .endsWith("10 512 0 256");
  }

  @Test
  void aChartRunsFromZeroToEachTotalBetweenRoundLevels() {
    ChartModel chart =
        ChartModel.of(
            List.of(
                new ChartModel.Series("Mei", List.of(Points.of(32), Points.of(-96))),
                new ChartModel.Series("José", List.of(Points.of(-32), Points.of(96)))));

    assertThat(chart.ticks())
        .extracting(tick -> tick.level() + "@" + tick.percent())
        .containsExactly("100@0", "50@25", "0@50", "-50@75", "-100@100");
    assertThat(chart.lines().get(0).points()).isEqualTo("0,500 500,340 1000,820");
  }
}
