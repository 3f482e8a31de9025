package org.faanbook.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StandingsFiltersTest {
  private final Night march = Night.under("'hkma', 'date': '2026-03-13'");
  private final String standings = "clubs/" + march.club() + "/standings";

  @Test
  void datesNarrowASeasonAndTheTitleSaysSo() {
    march.play(win('A', 'B', 3));
    march.anotherCompetition("'date': '2026-04-10'").play(win('C', 'D', 4));
    march.anotherCompetition("'date': '2026-06-12'").play(win('D', 'A', 5));
    String season =
        standings
            + "?season="
            + march
                .post(
                    "clubs/" + march.club() + "/seasons",
                    "{'name': 'Spring', 'from': '2026-03-01', 'to': '2026-05-31'}")
                .id();
    String narrowed = season + "&from=2026-04-01&to=2026-12-31";

    assertThat(march.column(narrowed, "points")).isEqualTo("0 0 64 -64");
    assertThat(march.api().get("/" + narrowed).page().select("h1").text())
        .isEqualTo("Spring, from 2026-04-01 to 2026-05-31");
    assertThat(march.api().get("/" + season).page().select("h1").text()).isEqualTo("Spring");
  }

  @Test
  void aNightEnteredLateCountsAsCorrectedFromItsDate() {
    march.play(win('A', 'B', 3));
    Instant justBeforeItWasEntered = Instant.now().minusSeconds(600);
    assertThat(march.column(standings + "?as=corrected&at=" + justBeforeItWasEntered, "points"))
        .isEqualTo("32 -32 0 0");

    assertThat(march.column(standings + "?as=corrected&at=2026-03-13T23:00", "points"))
        .isEqualTo("32 -32 0 0");
    assertThat(march.column(standings + "?as=corrected&at=2026-03-12T23:00", "points")).isEmpty();
    assertThat(march.column(standings + "?at=2026-03-20T23:00", "points")).isEmpty();
  }

  @Test
  void totalsThatReplaceEarlierOnesCountAsCorrectedFromTheFirst() throws InterruptedException {
    String totals = "games/" + march.game() + "/totals";
    march.post(totals, "{'east': 10, 'south': -10, 'west': 0, 'north': 0}").ok();
    Instant then = Instant.now();
    Thread.sleep(2);
    march.post(totals, "{'east': 20, 'south': -20, 'west': 0, 'north': 0}").ok();

    assertThat(march.column(standings + "?at=" + then, "points")).isEqualTo("10 -10 0 0");
    assertThat(march.column(standings + "?as=corrected&at=" + then, "points"))
        .isEqualTo("20 -20 0 0");
  }
}
