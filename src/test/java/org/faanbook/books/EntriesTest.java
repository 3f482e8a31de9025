package org.faanbook.books;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Treasurer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class EntriesTest {
  private Night night;
  private Treasurer books;

  @BeforeEach
  void start() {
    night = Night.under("'hkma'");
    books = new Treasurer(night);
  }

  @Test
  void roomRentIsSplitToTheCentAndMovesNoStanding() {
    night.play(win('A', 'B', 3));
    JsonNode rent =
        books
            .post("entries", "{'kind': 'room-rent', 'players': ['B', 'C', 'D'], 'total': '100.00'}")
            .created();

    assertThat(rent.get("lines").findValuesAsText("amount"))
        .containsExactly("33.34", "33.33", "33.33");
    assertThat(books.balances()).isEqualTo("- 100.00, A 32.00, B -65.34, C -33.33, D -33.33");
    assertThat(books.get("balances").get("reconciliation").toString())
        .isEqualTo("{\"owed\":\"132.00\",\"owing\":\"132.00\",\"difference\":\"0.00\"}");
    assertThat(night.standings()).isEqualTo("32 -32 0 0");
  }

  @Test
  void whoeverPaidForTheRoomBearsOnlyTheirOwnShare() {
    books
        .post(
            "entries",
            "{'kind': 'room-rent', 'players': ['A', 'B', 'C'], 'total': '90', 'counterparty': 'A'}")
        .created();
    assertThat(books.balances()).isEqualTo("A 60.00, B -30.00, C -30.00");
  }

  @Test
  void feesFundPrizesAndTheClubTakesWhatOpeningBalancesLack() {
    books
        .post("entries", "{'kind': 'entry-fee', 'players': ['A', 'B', 'C', 'D'], 'each': '25'}")
        .created();
    books.post("entries", "{'kind': 'prize', 'amounts': {'A': '70', 'B': '30'}}").created();
    assertThat(books.balances()).isEqualTo("A 45.00, B 5.00, C -25.00, D -25.00");

    books
        .post(
            "entries",
            "{'kind': 'opening-balance', 'amounts': {'C': '25', 'D': '−10.5', 'A': '0'}}")
        .created();
    assertThat(books.balances()).isEqualTo("- -14.50, A 45.00, B 5.00, D -35.50");
  }

  @Test
  void aMistakenPaymentIsReversedOnceAndStaysInView() {
    night.play(win('A', 'B', 3));
    String payment = books.pay('B', 'A', "20").id();
    assertThat(books.balances()).isEqualTo("A 12.00, B -12.00");

    assertThat(Api.race(4, runner -> books.reverse(payment)))
        .extracting(Reply::status)
        .containsExactlyInAnyOrder(200, 409, 409, 409);
    assertThat(books.balances()).isEqualTo("A 32.00, B -32.00");
    assertThat(books.get("entries").at("/entries/0/reason").asText()).isEqualTo("A slip");
    assertThat(books.get("payments").at("/payments/0").has("reversedAt")).isTrue();
  }

  @Test
  void nobodyIsLetOffMoreThanTheyOwe() {
    night.play(win('A', 'B', 3));
    books
        .post("write-offs", "{'from': 'B', 'to': null, 'amount': '32.01'}")
        .refused(422, "bad-value");
    books.post("write-offs", "{'from': 'A', 'to': 'B', 'amount': '1'}").refused(422, "bad-value");
    books.post("write-offs", "{'from': 'B', 'to': null, 'amount': '32'}").created();
    assertThat(books.balances()).isEqualTo("- -32.00, A 32.00");
  }

  @Test
  void everyoneMaySettleWithTheTreasurer() {
    night.play(win('A', 'C', 4), win('B', 'D', 3));
    assertThat(books.transfers(books.get("settlement"), "amount"))
        .containsExactly("C>A 64.00", "D>B 32.00");

    JsonNode plan = books.get("settlement?treasurer=" + books.id('B'));
    assertThat(books.transfers(plan, "amount"))
        .containsExactly("B>A 64.00", "C>B 64.00", "D>B 32.00");
    assertThat(plan.get("method").asText()).isEqualTo("treasurer");
    assertThat(books.transfers(books.get("settlement?treasurer=" + night.club()), "amount"))
        .containsExactly("->A 64.00", "->B 32.00", "C>- 64.00", "D>- 32.00");
  }

  @Test
  void badEntriesAreRefusedByFieldAndRecordNothing() {
    Night elsewhere = Night.under("'hkma'");
    int events = night.events().size();
    """
    entries | {'kind': 'dues', 'players': ['A']} | 422 | total
    entries | {'kind': 'dues', 'players': ['A'], 'each': '1', 'total': '1'} | 422 | total
    entries | {'kind': 'dues', 'players': ['A'], 'amounts': {'A': '1'}} | 422 | total
    entries | {'kind': 'dues', 'players': [], 'each': '1'} | 422 | players
    entries | {'kind': 'dues', 'players': ['A', 'A'], 'each': '1'} | 422 | players
    entries | {'kind': 'dues', 'players': ['A', null], 'each': '1'} | 400 | players[1]
    entries | {'kind': 'dues', 'players': ['OUTSIDER'], 'each': '1'} | 422 | players[0]
    entries | {'kind': 'dues', 'players': ['A'], 'each': '-1'} | 422 | each
    entries | {'kind': 'dues', 'players': ['A'], 'total': '1e9'} | 422 | total
    entries | {'kind': 'dues', 'players': ['A'], 'each': '1', 'competition': 'ELSEWHERE'} | 422 | competition
    entries | {'kind': 'dues', 'players': ['A'], 'each': '1', 'date': '0001-01-01'} | 422 | date
    entries | {'kind': 'dues', 'players': ['A'], 'each': '1', 'note': '\\u0000'} | 422 | note
    entries | {'kind': 'payment', 'players': ['A'], 'each': '1'} | 422 | kind
    entries | {'kind': 'tip', 'players': ['A'], 'each': '1'} | 400 | kind
    entries | {'kind': 'prize', 'amounts': {'A': '-5'}} | 422 | amounts.
    entries | {'kind': 'prize', 'amounts': {'A': null}} | 400 | amounts.
    entries | {'kind': 'prize', 'amounts': {'OUTSIDER': '5'}} | 422 | amounts.
    entries | {'kind': 'prize', 'amounts': {'Mei': '5'}} | 400 | amounts
    entries | {'kind': 'prize', 'amounts': {'A': '0'}} | 422 | amounts
    payments | {'from': 'A', 'to': 'B', 'amount': '1', 'transfer': 'ELSEWHERE'} | 422 | transfer
    statements | {'competition': 'ELSEWHERE'} | 422 | competition
    statements | {'competition': 'ELSEWHERE', 'through': '2026-03-31'} | 422 | through
    statements | {'treasurer': 'OUTSIDER'} | 422 | treasurer
    """
        .replace("OUTSIDER", elsewhere.players().get(0))
        .replace("ELSEWHERE", elsewhere.competition())
        .lines()
        .map(line -> line.split(" \\| "))
        .forEach(
            parts ->
                assertThat(
                        books
                            .post(parts[0], parts[1])
                            .expect(Integer.parseInt(parts[2]))
                            .json()
                            .path("field")
                            .asText())
                    .as(parts[1])
                    .startsWith(parts[3]));
    assertThat(night.events()).hasSize(events);
  }
}
