package org.faanbook.director;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.TournamentDay;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

@QuarkusTest
class TournamentInBrowserTest {
  @Test
  void aDirectorRunsADayFromThePagesAlone() {
    String club = Api.administrator().post("clubs", "{'name': 'Test club'}").id();
    try (Browser laptop = new Browser("en", 1200, 800)) {
      laptop.join(club);
      laptop.follow("New tournament");
      laptop.type("[name=name]", "Spring Open");
      laptop.submit("main button");
      String page = laptop.path().replace("/entrants", "");
      laptop.set("#enter textarea", "Mei, Kowloon\nWing, Kowloon\nJosé\n陳大文\nPeter\nSam\n<b>Ken");
      laptop.tap("#enter [name=checkedIn]");
      laptop.submit("#enter button");
      laptop.submit("#entrants .row button");
      laptop.sees("h2", "1 checked in, 6 expected");
      laptop.submit("#check-in-all button");
      laptop.assertPageIsSound();

      laptop.open(page + "/format");
      laptop.tap("[value=table-points][type=radio]");
      laptop.choose("[name=tieBreaks]", "Net points");
      laptop.submit("main button");
      laptop.submit("#draw-next");
      laptop.sees(
          "#findings",
          "Nobody meets again. No team-mates share a table. Starting winds are balanced. Fillers: Filler");
      laptop.submit("#again button");
      laptop.choose("#swap [name=first]", "Mei");
      laptop.choose("#swap [name=second]", "Sam");
      laptop.submit("#swap button");
      laptop.assertPageIsSound();
      laptop.submit("#publish button");
      laptop.submit("#clock [value=start]");
      laptop.sees(".round-line .clock", "89:5");
      laptop.assertPageIsSound();

      laptop.open(page + "/slips");
      laptop.driver.executeScript("window.print = () => {}");
      laptop.tap("#codes button");
      Browser.await(
          () -> assertThat(laptop.driver.findElements(By.cssSelector(".slip svg"))).hasSize(2));
      laptop.assertPageIsSound();

      for (int table = 1; table <= 2; table++) {
        laptop.open(page + "/rounds");
        laptop.follow("Table " + table);
        laptop.tap("#paper summary");
        Map.of("east", "64", "south", "32", "west", "−32", "north", "-60")
            .forEach((seat, points) -> laptop.set("[name=" + seat + "]", points));
        laptop.tap("#paper button");
        laptop.sees(".problem", "add up to 4");
        laptop.forgetFailedRequests();
        laptop.set("[name=north]", "-64");
        laptop.submit("#paper button");
      }
      penaliseAndOverturn(laptop, page);

      laptop.open(page + "/rounds");
      laptop.submit("#hide button");
      assertThat(Api.anyone().get(page).page().text())
          .contains("hidden until the prizes")
          .doesNotContain("Mei");
      laptop.submit("#finish button");
      laptop.submit("#reveal button");
      laptop.open(page);
      laptop.sees("main", "Final standings");
      laptop.assertPageIsSound();
    }
  }

  private static void penaliseAndOverturn(Browser laptop, String page) {
    laptop.open(page + "/rulings");
    laptop.tap("#penalise summary");
    laptop.choose("[name=player]", "José");
    laptop.type("[name=points]", "16");
    laptop.type("#penalise [name=reason]", "Late");
    laptop.submit("#penalise button");
    laptop.tap(".ruling summary");
    laptop.type("[data-api$=appeals] [name=reason]", "The lift");
    laptop.submit("[data-api$=appeals] button");
    laptop.assertPageIsSound();
    laptop.type("[data-api$=decide] [name=reason]", "It was stuck");
    laptop.submit("[name=upheld][value=true]");
    laptop.sees("main", "Cancelled: “It was stuck”");
  }

  @Test
  void theRoomSeesTheSameSeatsBeforeTheClockStartsAndTheProjectorTurnsItsOwnPages() {
    TournamentDay day = TournamentDay.of(4);
    day.api()
        .post("players/" + day.players().get(3) + "/rename", "{'name': '" + "W".repeat(100) + "'}")
        .ok();
    String page = "/competitions/" + day.id();
    try (Browser phone = new Browser("zh-HK", Browser.WIDTH, Browser.HEIGHT)) {
      phone.open(page + "/seats");
      phone.type("[name=name]", "p1");
      phone.submit("main button");
      day.seat("3 1 4 2");
      phone.sees(".found strong", "1 號枱 · 南");
      for (String part : List.of("", "/seats?name=P", "/grid")) {
        phone.open(page + part);
        phone.assertPageIsSound();
      }
    }
    assertThat(day.api().get(page + "/slips").page().select(".slip dl").text())
        .contains("East P3 South P1");
    try (Browser projector = new Browser("en", 1280, 720)) {
      projector.open(page + "/projector");
      projector.sees(".slide", "P1 1 South P2 1 North P3 1 East");
      projector.sees(".slide", "90:00");
      projector.assertPageIsSound();
    }
  }
}
