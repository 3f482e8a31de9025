package org.faanbook.books;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.function.Supplier;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Treasurer;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Nobody is asked for money that they have paid. A is Mei and D is Peter, and a win of 5 faan off a
 * discard is 96.
 */
@QuarkusTest
class PayingOnceTest {
  private Night november;
  private Treasurer books;

  @BeforeEach
  void peterLoses96ToMei() {
    november =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'date': '2026-11-13'",
            "link",
            "Mei",
            "José",
            "陳大文",
            "Peter");
    november.play(win('A', 'D', 5));
    books = new Treasurer(november);
  }

  @AfterEach
  void theRowsAreWhatTheLogAddsUpTo() {
    november.verify();
  }

  private Night december(String hand) {
    Night december = november.anotherCompetition("'rules': 'hkma', 'date': '2026-12-04'");
    december.play(hand);
    return december;
  }

  private List<String> asked() {
    return books.transfers(books.get("settlement?keepIssued=true"), "amount");
  }

  private Reply withdraw(JsonNode statement) {
    return november.post(
        "statements/" + statement.get("id").asText() + "/withdraw", "{'reason': 'Too early'}");
  }

  private Reply pay(JsonNode transfer) {
    return books.post("payments", transfer.toString());
  }

  @Test
  void aCarriedDebtThatWasPaidIsNotAskedForAgain() {
    JsonNode first = books.settle(november).created();
    november
        .post("transfers/" + first.at("/transfers/0/id").asText() + "/carry-forward", "")
        .created();
    books.pay('D', 'A', "96").created();

    assertThat(books.transfers(books.settle(december(win('B', 'C', 3))).created(), "amount"))
        .containsExactly("C>B 32.00");
  }

  @Test
  void anAdjustmentThatWasPaidIsNotAskedForAgain() {
    books.settle(november).created();
    november.correct(1, "'replacement': " + win('A', 'D', 6)).created();
    books.pay('D', 'A', "128").created();

    assertThat(books.transfers(books.settle(december(win('B', 'C', 3))).created(), "amount"))
        .containsExactly("C>B 32.00");
  }

  @Test
  void closingNovemberLeavesDecembersPaymentWithDecember() {
    Night december = december(win('B', 'C', 7));
    books.pay('C', 'B', "192").created();

    assertThat(
            books.transfers(
                books.post("statements", "{'through': '2026-11-30'}").created(), "amount"))
        .containsExactly("D>A 96.00");
    assertThat(books.settle(december).created().get("transfers")).isEmpty();
  }

  @Test
  void onePaymentForTwoMonthsIsSplitBetweenTheirStatementsAndCanBeReversed() {
    december(win('A', 'D', 7));
    String payment = books.pay('D', 'A', "200").id();

    JsonNode first = books.post("statements", "{'through': '2026-11-30'}").created();

    assertThat(books.column(first, "payments")).isEqualTo("A -96.00, D 96.00");
    assertThat(first.get("transfers")).isEmpty();
    assertThat(asked()).containsExactly("D>A 88.00");
    assertThat(november.api().get("payments/" + payment).ok().get("amount").asText())
        .isEqualTo("200.00");
    books.reverse(payment).ok();
    JsonNode second = books.closePeriod();
    assertThat(books.column(second, "adjustments")).isEqualTo("A 96.00, D -96.00");
    assertThat(books.transfers(second, "amount")).containsExactly("D>A 288.00");
  }

  @Test
  void whenTheClubBearsTheLossItOwesThePayee() {
    JsonNode statement = books.settle(november).created();

    books.post("write-offs", "{'from': 'D', 'to': null, 'amount': '96'}").created();

    assertThat(asked()).containsExactly("->A 96.00");
    assertThat(books.transfers(books.reread(statement), "left")).containsExactly("D>A 0.00");
    assertThat(books.transfers(books.settle(december(win('B', 'C', 3))).created(), "amount"))
        .containsExactly("->A 96.00", "C>B 32.00");
  }

  @Test
  void payingThroughSomebodyElseEndsTheTransfer() {
    books.settle(november).created();

    books.pay('B', 'A', "96").created();
    assertThat(asked()).containsExactly("D>B 96.00");
    books.pay('D', 'B', "96").created();
    assertThat(asked()).isEmpty();
  }

  @Test
  void reversingTheFirstOfADoubleEntryLeavesTheDebtPaid() {
    books.settle(november).created();
    String first = books.pay('D', 'A', "96").id();
    books.pay('D', 'A', "96").created();
    december(win('A', 'C', 3));

    books.reverse(first).ok();

    assertThat(asked()).containsExactly("C>A 32.00");
  }

  @Test
  void whenEveryBalanceIsZeroNoPageAsksForAnything() {
    JsonNode statement = books.settle(november).created();
    Night december = december(win('D', 'A', 5));

    assertThat(books.balances()).isEmpty();
    assertThat(asked()).isEmpty();
    assertThat(books.get("transfers").get("transfers")).isEmpty();
    String club = "/clubs/" + november.club();
    for (String page :
        List.of(
            club + "/books",
            club + "/books/close?competition=" + december.competition(),
            "/players/" + books.id('D') + "/statement")) {
      assertThat(november.api().get(page).page().text())
          .as(page)
          .doesNotContain("Peter pays", "Mei pays", "Pay Mei")
          .contains("Nothing to pay");
    }
    assertThat(
            november
                .api()
                .get(statement.get("page").asText())
                .page()
                .select("[data-api$=payments]"))
        .isEmpty();
  }

  @Test
  void twoOrganisersCannotBothRecordASuggestedTransfer() {
    JsonNode transfer = books.get("settlement").at("/transfers/0");

    assertThat(Api.race(3, runner -> pay(transfer)))
        .extracting(Reply::status)
        .containsExactlyInAnyOrder(201, 409, 409);
    pay(transfer).refused(409, "stale-preview");
    assertThat(books.balances()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "?keepIssued=true", "?keepIssued=true&treasurer=CLUB"})
  void aWholePlanCanBePaidFromOneReading(String query) {
    books.settle(november).created();
    december(win('A', 'D', 3)).play(win('B', 'D', 4), win('A', 'C', 6));

    books
        .get("settlement" + query.replace("CLUB", november.club()))
        .get("transfers")
        .forEach(transfer -> pay(transfer).created());

    assertThat(books.balances()).isEmpty();
    assertThat(asked()).isEmpty();
  }

  @Test
  void aSuggestionGoesStaleOnlyWhenItsOwnFactsChange() {
    JsonNode transfer = books.get("settlement").at("/transfers/0");
    november.play(win('A', 'D', 3));
    pay(transfer).refused(409, "stale-preview");

    transfer = books.get("settlement").at("/transfers/0");
    String toTheClub = books.post("payments", "{'from': 'D', 'to': null, 'amount': '128'}").id();
    pay(transfer).refused(409, "stale-preview");

    books.reverse(toTheClub).ok();
    november.play(win('B', 'C', 3));
    pay(transfer).created();
  }

  @Test
  void aStatementIsIssuedOnlyAsItWasPreviewedAndOnlyOnce() {
    Supplier<String> preview =
        () -> "{'basis': " + books.post("statements?preview=true", "{}").ok().get("basis") + "}";
    String before = preview.get();
    november.correct(1, "'replacement': " + win('A', 'D', 4)).created();
    books.post("statements", before).refused(409, "stale-preview");

    String after = preview.get();
    books.post("players", "{'name': 'Wing'}").created();
    assertThat(books.transfers(books.post("statements", after).created(), "amount"))
        .containsExactly("D>A 64.00");
    books.post("statements", after).refused(409, "stale-preview");
  }

  @Test
  void withdrawingPutsBackWhatTheStatementTookAndKeepsPayments() {
    String dues = books.post("entries", "{'kind': 'dues', 'players': ['B'], 'each': '50'}").id();
    JsonNode first = books.closePeriod();
    books.pay('D', 'A', "40").created();
    november
        .post(
            "transfers/" + books.get("transfers").at("/transfers/0/id").asText() + "/carry-forward",
            "")
        .created();
    books.reverse(dues).ok();

    JsonNode withdrawn = withdraw(first).ok();

    assertThat(withdrawn.get("rows")).isEqualTo(first.get("rows"));
    assertThat(books.transfers(withdrawn, "left")).containsExactly("B>- 0.00", "D>A 0.00");
    assertThat(asked()).containsExactly("D>A 56.00");
    withdraw(first).refused(409, "already-done");
    JsonNode again = books.settle(november).created();
    assertThat(books.column(again, "play")).isEqualTo("A 96.00, D -96.00");
    assertThat(books.column(again, "adjustments")).isEmpty();
    assertThat(books.transfers(again, "amount")).containsExactly("D>A 56.00");
  }

  @Test
  void onlyTheLatestStatementIsWithdrawnAndEarlierTransfersComeBack() {
    JsonNode first = books.settle(november).created();
    december(win('B', 'C', 3));
    JsonNode second = books.closePeriod();
    withdraw(first).refused(409, "out-of-turn");

    withdraw(second).ok();

    assertThat(books.reread(first)).isEqualTo(first);
    assertThat(asked()).containsExactly("C>B 32.00", "D>A 96.00");
    withdraw(first).ok();
    assertThat(books.column(books.closePeriod(), "play"))
        .isEqualTo("A 96.00, B 32.00, C -32.00, D -96.00");
  }

  @Test
  void aPaymentHasTheDateThatItIsGiven() {
    assertThat(
            books
                .post("payments", "{'from': 'D', 'to': 'A', 'amount': '6', 'date': '2026-11-20'}")
                .created()
                .get("date")
                .asText())
        .isEqualTo("2026-11-20");
    assertThat(
            books
                .post("write-offs", "{'from': 'D', 'to': 'A', 'amount': '1', 'date': '1800-01-01'}")
                .refused(422, "bad-value")
                .get("field")
                .asText())
        .isEqualTo("date");
  }

  @Test
  void aPlayersPageAddsUpToWhatTheyOweAndTellsEachHandAsItWasCharged() {
    String statement = books.settle(november).id();
    books.pay('D', 'A', "26").created();
    String own = "/statement/" + books.link('D');

    Document page = Api.anyone().get(own).page();

    assertThat(page.select(".standing").text()).isEqualTo("Peter now owes 70.00");
    assertThat(page.select("#transfers b").text()).isEqualTo("70.00");
    assertThat(page.select("#items b").eachText()).containsExactly("−70.00", "−70.00");
    november.correct(1, "'replacement': " + win('A', 'D', 3)).created();
    String hands = own + "/" + november.competition();
    assertThat(Api.anyone().get(hands + "?statement=" + statement).page().select("#hands").text())
        .contains("5 faan", "−96")
        .doesNotContain("3 faan");
    assertThat(Api.anyone().get(hands).page().select("#hands").text()).contains("3 faan", "+64");
  }
}
