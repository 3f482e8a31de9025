package org.faanbook.books;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Treasurer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * The books after a night is amended or voided. A is Mei and D is Peter. A win of 5 faan off a
 * discard is 96 points, which is 960.00 at the night's stake of 10, and one of 3 faan is 32.
 */
@QuarkusTest
class AmendedBooksTest {
  private Night night;
  private Treasurer books;

  @BeforeEach
  void peterLoses960ToMei() {
    night = Night.under("'hkma', 'stake': '10', 'date': '2026-11-13'");
    night.play(win('A', 'D', 5));
    books = new Treasurer(night);
  }

  @Test
  void anAmendedStakeLeavesTheIssuedStatementAndAdjustsTheNext() {
    JsonNode first = books.settle(night).created();
    JsonNode petersItems = peters(first).get("items");
    assertThat(books.column(first, "play")).isEqualTo("A 960.00, D -960.00");

    change("amend", ", 'stake': '0.10', 'name': 'Saturday', 'date': '2026-11-14'");

    beforeAndAfterARebuild(
        () -> {
          assertThat(books.reread(first)).isEqualTo(first);
          assertThat(peters(first).get("items")).isEqualTo(petersItems);
        });
    JsonNode next = books.closePeriod();
    assertThat(books.column(next, "play")).isEmpty();
    assertThat(books.column(next, "adjustments")).isEqualTo("A -950.40, D 950.40");
    assertThat(books.transfers(next, "amount")).containsExactly("D>A 9.60");
    String own = "/players/" + books.id('D') + "/statement?statement=";
    assertThat(night.api().get(own + next.get("id").asText()).text())
        .contains("The stake was changed");
    assertThat(night.api().get(own + first.get("id").asText()).text())
        .doesNotContain("The stake was changed");

    beforeAndAfterARebuild(
        () -> {
          assertThat(books.reread(next)).isEqualTo(next);
          assertThat(peters(next).findValuesAsText("amount")).contains("950.40");
          assertThat(books.balances()).isEqualTo("A 9.60, D -9.60");
        });
  }

  @Test
  void aStatedNightThatIsVoidedIsGivenBackOnTheNextStatement() {
    String id = books.settle(night).id();
    books.pay('D', 'A', "960").created();
    JsonNode first = night.api().get("statements/" + id).ok();

    change("void", "");

    JsonNode next = books.closePeriod();
    assertThat(books.column(next, "adjustments")).isEqualTo("A -960.00, D 960.00");
    assertThat(books.transfers(next, "amount")).containsExactly("A>D 960.00");
    beforeAndAfterARebuild(
        () -> {
          assertThat(books.reread(first)).isEqualTo(first);
          assertThat(books.reread(next)).isEqualTo(next);
          assertThat(peters(null).get("items")).isEmpty();
          assertThat(books.balances()).isEqualTo("A -960.00, D 960.00");
        });
  }

  @Test
  void aVoidedNightThatWasNeverStatedIsOnNoStatementUntilItIsRestored() {
    change("void", "");
    assertThat(peters(null).get("items")).isEmpty();
    books.post("statements", "{}").refused(409, "nothing-to-settle");
    night.anotherCompetition("'rules': 'hkma', 'stake': '1'").play(win('B', 'D', 3));

    JsonNode first = books.closePeriod();

    beforeAndAfterARebuild(
        () -> {
          assertThat(books.column(books.reread(first), "amount")).isEqualTo("B 32.00, D -32.00");
          assertThat(peters(first).get("items").findValuesAsText("competition"))
              .hasSize(1)
              .doesNotContain(night.competition());
        });
    change("restore", "");
    assertThat(books.column(books.closePeriod(), "play")).isEqualTo("A 960.00, D -960.00");
  }

  @Test
  void playersWhoMetOnlyInAVoidedGameOrNightHaveNeverPlayed() {
    books.settle(night).created();
    books.pay('D', 'A', "960").created();
    assertThat(peters(null).get("transfers")).isEmpty();

    for (String path : List.of("games/" + night.game(), "competitions/" + night.competition())) {
      night.post(path + "/void", "{'reason': 'A trial'}").ok();
      assertThat(peters(null).findValuesAsText("neverPlayed")).as(path).containsExactly("true");
      night.post(path + "/restore", "").ok();
    }
    night.play(win('A', 'D', 3));
    assertThat(peters(null).findValuesAsText("neverPlayed")).containsExactly("false");
  }

  @Test
  void aStockNameIsShownInTheReadersLanguage() {
    change("amend", ", 'name': 'Club night'");
    String statement = books.settle(night).id();
    String club = "/clubs/" + night.club() + "/books";
    String own = "/players/" + books.id('D') + "/statement";
    Api reader = night.api().with("Accept-Language", "zh-HK");

    for (String page :
        List.of(
            club,
            club + "/entries",
            club + "/close?competition=" + night.competition(),
            "/statements/" + statement,
            own + "?statement=" + statement,
            own + "/" + night.competition() + "?statement=" + statement)) {
      assertThat(reader.get(page).page().text())
          .as(page)
          .contains("雀局")
          .doesNotContain("Club night");
    }
  }

  private void change(String action, String terms) {
    String path = "competitions/" + night.competition() + "/" + action;
    night.post(path, "{'reason': 'Agreed'" + terms + "}").ok();
  }

  /** Returns Peter's side of a statement, or of what is on none yet if it is null. */
  private JsonNode peters(JsonNode statement) {
    String query = statement == null ? "" : "?statement=" + statement.get("id").asText();
    return night.api().get("players/" + books.id('D') + "/statement" + query).ok();
  }

  private void beforeAndAfterARebuild(Runnable check) {
    check.run();
    night.verify();
    night.rebuild();
    check.run();
  }
}
