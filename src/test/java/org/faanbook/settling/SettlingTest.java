package org.faanbook.settling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Sql;
import org.faanbook.testing.TournamentDay;
import org.faanbook.testing.Treasurer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** José (B) owes Mei (A) 32.00 when each test starts. */
@QuarkusTest
class SettlingTest {
  @Inject DataSource database;
  private final Night night =
      Night.start(
          Api.administrator(),
          "'rules': 'hkma', 'stake': '1'",
          "private",
          "Mei",
          "José",
          "陳大文",
          "Peter",
          "May");
  private final String club = "clubs/" + night.club();
  private final Treasurer treasurer = new Treasurer(night);
  private final Night mei = night.as(Members.api(treasurer.id('A')));
  private final Night jose = night.as(Members.api(treasurer.id('B')));

  @BeforeEach
  void playAHand() {
    night.play(win('A', 'B', 3));
  }

  @Test
  void onlyThePayeesConfirmationRecordsThePaymentAndOnlyOnce() {
    claim("32.01").refused(422, "bad-value");
    String claim = claim("20").id();
    claim("12").refused(409, "already-done");
    assertThat(treasurer.balances()).isEqualTo("A 32.00, B -32.00");

    act(jose, claim, "confirm").refused(403, "forbidden");
    act(night.as(Members.api(treasurer.id('C'))), claim, "drop").refused(403, "forbidden");
    assertThat(Api.race(4, runner -> act(runner == 0 ? night : mei, claim, "confirm")))
        .map(Reply::status)
        .containsExactlyInAnyOrder(201, 409, 409, 409);

    assertThat(treasurer.balances()).isEqualTo("A 12.00, B -12.00");
    night.verify();
  }

  @Test
  void whatTheTreasurerRecordedMeanwhileCannotBeConfirmedOrClaimed() {
    String basis = own(jose, 'B').at("/toPay/0/basis").asText();
    String claim = claim("10").id();
    treasurer.pay('B', 'A', "10").created();

    act(mei, claim, "confirm").refused(409, "already-done");
    jose.post(club + "/payment-claims", "{'to': 'A', 'amount': '10', 'basis': '" + basis + "'}")
        .refused(409, "stale-preview");
    String rest = claim("22").id();
    treasurer.pay('B', 'C', "22").created();
    treasurer.pay('C', 'A', "22").created();

    act(mei, rest, "confirm").refused(409, "already-done");
    assertThat(treasurer.balances()).isEmpty();
    night.verify();
  }

  @Test
  void theTreasurersOldPageCannotRecordAConfirmedPaymentAgain() {
    String basis = treasurer.get("settlement?keepIssued=true").at("/transfers/0/basis").asText();
    act(mei, claim("10").id(), "confirm").created();

    treasurer
        .post("payments", "{'from': 'B', 'to': 'A', 'amount': '10', 'basis': '" + basis + "'}")
        .refused(409, "stale-preview");
  }

  @Test
  void moneyThatChangedHandsIsRecordedAfterAStatementAndLaterPlay() {
    String declined = claim("32").id();
    assertThat(act(mei, declined, "drop").ok().get("state").asText()).isEqualTo("declined");
    act(mei, declined, "confirm").refused(409, "already-done");
    String claim = claim("32").id();
    JsonNode statement = treasurer.closePeriod();
    night.play(win('B', 'A', 4));

    act(mei, claim, "confirm").created();

    assertThat(treasurer.balances()).isEqualTo("A -64.00, B 64.00");
    assertThat(own(mei, 'A').get("balance").asText()).isEqualTo("-64.00");
    assertThat(treasurer.transfers(treasurer.reread(statement), "paid"))
        .containsExactly("B>A 32.00");
    night.verify();
  }

  @Test
  void aPlanThatChangesMeanwhileNeitherLosesAPaymentNorAsksForItAgain() {
    String toMei = own(jose, 'B').at("/toPay/0/basis").asText();
    // Now Peter owes 64 and José 32, and Mei is owed 32 as before.
    night.play(win('C', 'D', 4));
    jose.post(club + "/payment-claims", "{'to': 'A', 'amount': '33', 'basis': '" + toMei + "'}")
        .refused(422, "bad-value");
    jose.post(club + "/payment-claims", "{'to': 'A', 'amount': '32', 'basis': '" + toMei + "'}")
        .created();
    // Mei loses what she had won, so the plan has José pay 陳大文.
    night.play(win('C', 'A', 3));

    assertThat(own(jose, 'B').at("/toPay/0/name").asText()).isEqualTo("陳大文");
    assertThat(jose.api().get("/" + club + "/me").page().select(".to-pay")).isEmpty();
    jose.post(club + "/payment-claims", "{'to': 'C', 'amount': '32'}").refused(409, "already-done");
  }

  @Test
  void aMemberRecordsOnlyWhatTheyAreOwed() {
    Treasurer payee = new Treasurer(mei);
    new Treasurer(jose).pay('B', 'A', "32").refused(403, "forbidden");
    payee.pay('C', 'A', "1").refused(422, "bad-value");
    payee.pay('B', 'A', "32.01").refused(422, "bad-value");

    assertThat(Api.race(2, runner -> payee.pay('B', 'A', "32")))
        .map(Reply::status)
        .containsExactlyInAnyOrder(201, 422);
    assertThat(treasurer.balances()).isEmpty();
  }

  @Test
  void howToPayIsSeenOnlyByDebtorsAndOrganisersAndGoesWithAnErasure() throws SQLException {
    String path = "players/" + treasurer.id('A') + "/pay-by";
    mei.api().keyed("first").post(path, "{'payBy': 'PayMe 9123 4567'}").ok();
    mei.post(path, "{'payBy': 'FPS 9123 4567'}").ok();
    jose.post(path, "{'payBy': 'FPS 6000 0000'}").refused(403, "forbidden");
    jose.post("players/" + treasurer.id('B') + "/pay-by", "{'payBy': 'Cash only'}").ok();

    assertThat(own(jose, 'B').at("/toPay/0/payBy").asText()).isEqualTo("FPS 9123 4567");
    assertThat(own(mei, 'A').toString()).doesNotContain("Cash only");
    assertThat(own(night.as(Members.api(treasurer.id('C'))), 'C').toString())
        .doesNotContain("9123 4567");
    assertThat(night.api().get("/" + club + "/books/paying").page().text())
        .contains("FPS 9123 4567", "Cash only");

    night.post("players/" + treasurer.id('A') + "/merge", "{'into': 'E'}").ok();
    assertThat(own(jose, 'B').at("/toPay/0/payBy").asText()).isEqualTo("FPS 9123 4567");
    night.verify();
    night.post("players/" + treasurer.id('E') + "/erase", "").ok();

    assertThat(own(jose, 'B').at("/toPay/0").has("payBy")).isFalse();
    assertThat(night.api().get(club + "/archive").text())
        .doesNotContain("9123 4567")
        .contains("Cash only");
    assertThat(
            Sql.run(
                database,
                "select count(*) from receipt where body like '%9123 4567%' and club_id = '"
                    + night.club()
                    + "'"))
        .isEqualTo("0");
    night.verify();
  }

  @Test
  void twoPhonesSettleWithoutTheTreasurer() {
    try (Browser phone = new Browser()) {
      phone.open(Members.link(treasurer.id('A')));
      phone.tap("#pay-by summary");
      phone.type("[name=payBy]", "FPS <9123 4567>");
      phone.submit("#pay-by button");

      phone.open(Members.link(treasurer.id('B')));
      phone.sees(".to-pay", "FPS <9123 4567>");
      phone.assertPageIsSound();
      phone.type(".to-pay [name=amount]", "20");
      phone.submit(".to-pay button");
      phone.sees(".claimed", "Waiting for Mei");

      phone.open(Members.link(treasurer.id('A')) + "?lang=zh-HK");
      phone.assertPageIsSound();
      phone.submit(".to-confirm .primary");
      phone.tap(".to-receive summary");
      phone.submit(".to-receive button");
      assertThat(treasurer.balances()).isEmpty();
    }
  }

  @Test
  void anOpenPageShowsANewClaimAndItsAnswer() {
    try (Browser phone = new Browser()) {
      phone.open(Members.link(treasurer.id('A')));
      phone.sees(".to-receive", "32.00");
      String claim = claim("20").id();
      phone.sees(".to-confirm", "20.00");

      phone.open(Members.link(treasurer.id('B')));
      phone.sees(".claimed", "Waiting for Mei");
      act(mei, claim, "confirm").created();
      phone.sees(".to-pay", "12.00");
    }
  }

  private Reply claim(String amount) {
    return jose.post(club + "/payment-claims", "{'to': 'A', 'amount': '" + amount + "'}");
  }

  private Reply act(Night who, String claim, String action) {
    return who.post(club + "/payment-claims/" + claim + "/" + action, "");
  }

  private JsonNode own(Night who, char player) {
    return who.api().get("players/" + treasurer.id(player) + "/settlement").ok();
  }

  @Test
  void whoPaysWhomDoesNotSayWhoIsWinningAHiddenTournament() {
    TournamentDay day = TournamentDay.of(Api.administrator(), 4, "'rules': 'hkma', 'stake': '1'");
    String game = day.seat("1 2 3 4").get(0);
    day.post("hide", "{}").ok();
    day.win(game, 1, 2, 3);
    Api loser = Members.api(day.players().get(1));
    String settlement = "players/" + day.players().get(1) + "/settlement";

    assertThat(loser.get(settlement).ok().get("toPay")).isEmpty();
    assertThat(loser.get("me").ok().get("balance").asText()).isEqualTo("0.00");
    assertThat(loser.get("/clubs/" + day.club() + "/me").page().text()).doesNotContain("32.00");
    assertThat(
            loser
                .post(
                    "clubs/" + day.club() + "/payment-claims",
                    "{'to': '" + day.players().get(0) + "', 'amount': '999'}")
                .refused(422, "bad-value")
                .get("detail")
                .asText())
        .doesNotContain("32");

    day.post("reveal", "{}").ok();
    assertThat(loser.get(settlement).ok().at("/toPay/0/amount").asText()).isEqualTo("32.00");
    assertThat(loser.get("me").ok().get("balance").asText()).isEqualTo("-32.00");
  }

  @Test
  void claimsToTwoPayeesWhoTurnOutToBeOneAreConfirmedTogether() {
    night.post(club + "/payments", "{'from': 'E', 'to': 'B', 'amount': '10'}").created();
    String first = claim("32").id();
    jose.post(club + "/payment-claims", "{'to': 'E', 'amount': '10'}").created();

    night.post("players/" + treasurer.id('E') + "/merge", "{'into': 'A'}").ok();
    act(mei, first, "confirm").created();

    assertThat(own(jose, 'B').get("balance").asText()).isEqualTo("0.00");
    night.verify();
  }

  @Test
  void aMemberCannotFillTheLogACentAtATime() {
    String cent = "{'from': 'B', 'to': 'A', 'amount': '0.01'}";
    for (int count = 0; count < 100; count++) {
      mei.post(club + "/payments", cent).created();
    }

    mei.post(club + "/payments", cent).refused(409, "limit-reached");
    night.post(club + "/payments", cent).created();
  }
}
