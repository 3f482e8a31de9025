package org.faanbook.books;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Treasurer;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StatementsTest {
  private Night march;
  private Treasurer books;

  /** A is owed 64 and B 32; C owes 64 and D 32. */
  @BeforeEach
  void play() {
    march =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'date': '2026-03-13'",
            "private",
            "Mei",
            "José",
            "陳大文",
            "Peter",
            "Ah Ming");
    march.play(win('A', 'C', 4), win('B', 'D', 3));
    books = new Treasurer(march);
  }

  private Night april() {
    Night april =
        march.anotherCompetition("'rules': 'hkma', 'date': '2026-04-03', 'stake': '0.25'");
    april.play(win('D', 'A', 3));
    return april;
  }

  private String transferFrom(JsonNode statement, char payer) {
    return statement.get("transfers").findParents("from").stream()
        .filter(each -> each.get("from").asText().equals(books.id(payer)))
        .findFirst()
        .orElseThrow()
        .get("id")
        .asText();
  }

  @Test
  void payingHalfChangesNobodyElsesTransferAndNoStanding() {
    JsonNode statement = books.closePeriod();
    assertThat(books.transfers(statement, "amount")).containsExactly("C>A 64.00", "D>B 32.00");

    books.pay('C', 'A', "32").created();

    JsonNode now = books.reread(statement);
    assertThat(books.transfers(now, "amount")).containsExactly("C>A 64.00", "D>B 32.00");
    assertThat(books.transfers(now, "left")).containsExactly("C>A 32.00", "D>B 32.00");
    assertThat(books.transfers(books.get("settlement?keepIssued=true"), "amount"))
        .containsExactly("C>A 32.00", "D>B 32.00");
    assertThat(now.get("rows")).isEqualTo(statement.get("rows"));
    assertThat(march.standings()).isEqualTo("64 32 -64 -32");
  }

  @Test
  void anErrorInAClosedMonthIsAnAdjustmentOnTheNextStatement() {
    april();
    JsonNode closed =
        books.post("statements", "{'through': '2026-03-31', 'title': 'March'}").created();
    assertThat(books.column(closed, "amount")).isEqualTo("A 64.00, B 32.00, C -64.00, D -32.00");
    books.pay('C', 'A', "64").created();

    march.correct(1, "'replacement': " + win('A', 'C', 3)).created();

    assertThat(books.reread(closed).get("rows")).isEqualTo(closed.get("rows"));
    JsonNode next = books.closePeriod();
    assertThat(next.get("number").asInt()).isEqualTo(2);
    assertThat(books.column(next, "adjustments")).isEqualTo("A -32.00, C 32.00");
    assertThat(books.column(next, "play")).isEqualTo("A -8.00, D 8.00");
    assertThat(books.column(next, "broughtForward")).isEqualTo("B 32.00, D -32.00");
    assertThat(books.column(next, "amount"))
        .isEqualTo("A -40.00, B 32.00, C 32.00, D -24.00")
        .isEqualTo(books.balances());
    assertThat(books.transfers(books.reread(closed), "carried"))
        .containsExactly("C>A 0.00", "D>B 32.00");

    String own = "players/" + books.id('C') + "/statement/" + march.competition() + "?statement=";
    assertThat(
            march
                .api()
                .get(own + closed.get("id").asText())
                .ok()
                .get("hands")
                .findValuesAsText("points"))
        .containsExactly("-64", "0");
    assertThat(
            march
                .api()
                .get(own + next.get("id").asText())
                .ok()
                .get("hands")
                .findValuesAsText("points"))
        .containsExactly("32");
  }

  @Test
  void oneNightIsSettledAloneWithItsOwnRentAndOnlyOnce() {
    Night april = april();
    books.post("entries", "{'kind': 'dues', 'players': ['A'], 'each': '50'}").created();
    books
        .post(
            "entries",
            "{'kind': 'room-rent', 'players': ['B', 'C'], 'each': '5', 'competition': '"
                + april.competition()
                + "'}")
        .created();
    int events = march.events().size();
    JsonNode preview =
        books
            .post("statements?preview=true", "{'competition': '" + april.competition() + "'}")
            .ok();
    assertThat(march.events()).hasSize(events);

    JsonNode statement = books.settle(april).created();

    assertThat(books.column(statement, "amount"))
        .isEqualTo("- 10.00, A -8.00, B -5.00, C -5.00, D 8.00");
    assertThat(statement.get("rows")).isEqualTo(preview.get("rows"));
    books.settle(april).refused(409, "nothing-to-settle");
    assertThat(books.column(books.closePeriod(), "amount")).isEqualTo(books.balances());
  }

  @Test
  void aDebtIsCarriedToTheNextNightOrWrittenOff() {
    JsonNode first = books.settle(march).created();
    String carry = "transfers/" + transferFrom(first, 'C') + "/carry-forward";
    books.pay('C', 'A', "4").created();
    String carried = march.post(carry, "").id();
    march.post(carry, "").refused(409, "already-done");
    books.post("write-offs", "{'from': 'D', 'to': 'B', 'amount': '32'}").created();
    assertThat(books.balances()).isEqualTo("A 60.00, C -60.00");
    assertThat(books.get("transfers").get("transfers")).isEmpty();

    JsonNode next = books.settle(april()).created();

    assertThat(books.column(next, "broughtForward")).isEqualTo("A 60.00, C -60.00");
    assertThat(books.transfers(next, "amount")).containsExactly("C>A 52.00", "C>D 8.00");
    assertThat(books.transfers(books.reread(first), "writtenOff"))
        .containsExactly("C>A 0.00", "D>B 32.00");
    books.reverse(carried).refused(409, "already-done");
  }

  @Test
  void reversingReopensATransferOrAdjustsTheNextStatement() {
    String dues = books.post("entries", "{'kind': 'dues', 'players': ['E'], 'each': '50'}").id();
    JsonNode first = books.closePeriod();
    String payment = books.pay('D', 'B', "40").id();
    assertThat(books.transfers(books.reread(first), "left")).contains("D>B 0.00");

    books.reverse(payment).ok();
    books.reverse(dues).ok();

    assertThat(books.transfers(books.reread(first), "left")).contains("D>B 32.00");
    JsonNode next = books.closePeriod();
    assertThat(books.column(next, "adjustments")).isEqualTo("- -50.00, E 50.00");
    assertThat(books.column(next, "payments")).isEmpty();
    assertThat(books.transfers(next, "amount")).containsExactly("C>A 64.00", "D>B 32.00");
  }

  @Test
  void twoOrganisersCannotBothRecordOneTransfer() {
    String body =
        "{'from': 'C', 'to': 'A', 'amount': '64', 'transfer': '"
            + transferFrom(books.closePeriod(), 'C')
            + "'}";
    assertThat(Api.race(3, runner -> books.post("payments", body)))
        .extracting(Reply::status)
        .containsExactlyInAnyOrder(201, 409, 409);
    assertThat(books.balances()).isEqualTo("B 32.00, D -32.00");
  }

  @Test
  void mergingAndErasingKeepTheBooksWhole() {
    books
        .post("entries", "{'kind': 'opening-balance', 'amounts': {'E': '-7'}, 'counterparty': 'A'}")
        .created();
    Api keyed = march.api().keyed(UUID.randomUUID().toString());
    String dues = "{'kind': 'dues', 'players': ['E'], 'each': '5', 'note': 'Late, says Ah Ming'}";
    String entry = new Treasurer(march.as(keyed)).post("entries", dues).id();
    JsonNode first = books.post("statements", "{'title': 'For Ah Ming'}").created();
    String link = "statement-links/" + books.link('E');

    march.post("players/" + books.id('E') + "/merge", "{'into': 'A'}").ok();
    assertThat(books.column(books.reread(first), "amount"))
        .isEqualTo("- 5.00, A 59.00, B 32.00, C -64.00, D -32.00")
        .isEqualTo(books.balances());
    books.reverse(entry).ok();
    assertThat(Api.anyone().get(link).ok().get("balance").asText()).isEqualTo("64.00");
    assertThat(books.transfers(books.closePeriod(), "amount"))
        .containsExactly("C>A 64.00", "D>B 32.00");

    // A title changes only if the owner chooses it from the preview.
    String erase = "players/" + books.id('A') + "/erase";
    JsonNode texts = march.post(erase + "?preview=true", "").ok().get("texts");
    march.post(erase, "{'texts': " + texts.findValues("id") + "}").ok();
    String club = "clubs/" + march.club();
    for (String path :
        List.of(
            club + "/entries",
            club + "/entries.csv",
            club + "/statements.csv",
            club + "/events",
            "/" + club + "/books",
            "/" + club + "/books/entries",
            first.get("page").asText(),
            link)) {
      assertThat(march.api().get(path).expect(200).text())
          .as(path)
          .doesNotContain("Ah Ming", "Mei");
    }
    assertThat(new Treasurer(march.as(keyed)).post("entries", dues).text())
        .doesNotContain("Ah Ming");
    march.verify();
  }

  @Test
  void aLinkOpensOnePlayersStatementAndNothingElseUntilItIsRevoked() {
    books
        .post(
            "entries", "{'kind': 'opening-balance', 'amounts': {'E': '-11'}, 'counterparty': 'B'}")
        .created();
    String secret = books.link('E');
    Api stranger = Api.anyone();

    JsonNode own = stranger.get("statement-links/" + secret).ok();
    assertThat(own.get("balance").asText()).isEqualTo("-11.00");
    assertThat(own.at("/transfers/0/neverPlayed").asBoolean()).isTrue();
    assertThat(stranger.get("/statement/" + secret).page().text())
        .contains("Pay José", "Why José, whom you never played?")
        .doesNotContain("Mei", "43.00");
    assertThat(
            stranger
                .get("statement-links/" + books.link('C'))
                .ok()
                .at("/transfers/0/neverPlayed")
                .asBoolean())
        .isFalse();

    stranger.get("statement-links/" + secret + "/" + march.competition()).refused(404, "not-found");
    stranger
        .bearing(secret)
        .get("clubs/" + march.club() + "/balances")
        .refused(401, "unauthenticated");
    new Visitor()
        .submit("/link/" + secret, "name", Visitor.uniqueName(), "password", Visitor.PASSWORD)
        .expect(404);
    Night elsewhere = Night.under("'hkma'");
    elsewhere.play(win('A', 'B', 3));
    stranger
        .get(
            "statement-links/"
                + secret
                + "?statement="
                + new Treasurer(elsewhere).closePeriod().get("id").asText())
        .refused(404, "not-found");

    assertThat(
            march
                .post("players/" + books.id('E') + "/statement-links/revoke", "")
                .ok()
                .get("revoked")
                .asInt())
        .isEqualTo(1);
    stranger.get("/statement/" + secret).expect(404);
    stranger.get("statement-links/" + secret).refused(404, "not-found");
  }

  private void mixWork() {
    Random random = new Random(5);
    Night odd = march.anotherCompetition("'rules': 'hkma', 'stake': '0.0137'");
    List<String> entries = new ArrayList<>();
    for (int step = 0; step < 60; step++) {
      char one = (char) ('A' + random.nextInt(4));
      char other = (char) ('A' + (one - 'A' + 1 + random.nextInt(3)) % 4);
      switch (random.nextInt(7)) {
        case 0 -> odd.anotherGame().play(win(one, other, 3 + random.nextInt(5)));
        case 1 ->
            march
                .correct(
                    2,
                    "'laterHands': 'keep', 'replacement': "
                        + win(one, other, 3 + random.nextInt(5)))
                .created();
        case 2 -> entries.add(books.pay(one, other, 1 + random.nextInt(40) + ".37").id());
        case 3 ->
            entries.add(
                books
                    .post(
                        "entries",
                        "{'kind': 'room-rent', 'players': ['A', 'C', 'E'], 'total': '10', 'counterparty': '"
                            + one
                            + "'}")
                    .id());
        case 4 ->
            entries.stream()
                .skip(random.nextInt(entries.size() + 1))
                .limit(1)
                .forEach(entry -> assertThat(books.reverse(entry).status()).isIn(200, 409));
        case 5 ->
            books.get("transfers").findValuesAsText("id").stream()
                .limit(1)
                .forEach(id -> march.post("transfers/" + id + "/carry-forward", "").created());
        default ->
            assertThat(
                    (random.nextBoolean()
                            ? books.settle(odd)
                            : books.post("statements", "{'through': '2026-03-31'}"))
                        .status())
                .isIn(201, 409);
      }
    }
  }

  /**
   * Whatever is done, in whatever order: paying what a closed period asks leaves everyone at zero.
   */
  @Test
  void anyMixOfWorkSettlesToZero() {
    mixWork();

    JsonNode last = books.closePeriod();
    assertThat(last.get("number").asInt()).isGreaterThan(3);
    assertThat(books.column(last, "amount")).isNotEmpty().isEqualTo(books.balances());
    for (JsonNode row : last.get("rows")) {
      JsonNode own =
          march
              .api()
              .get(
                  "players/"
                      + row.get("player").asText()
                      + "/statement?statement="
                      + last.get("id").asText())
              .ok();
      assertThat(own.get("total")).isEqualTo(row.get("amount"));
    }
    last.get("transfers")
        .forEach(
            due ->
                books
                    .post(
                        "payments",
                        "{'from': %s, 'to': %s, 'amount': %s}"
                            .formatted(due.get("from"), due.get("to"), due.get("amount")))
                    .created());
    assertThat(books.balances()).isEmpty();
    books.post("statements", "{}").refused(409, "nothing-to-settle");
    march.verify();
  }
}
