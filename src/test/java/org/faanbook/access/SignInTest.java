package org.faanbook.access;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class SignInTest {
  private final Night night = Night.under("'hkma'");
  private final String name = Visitor.uniqueName();
  private final String players = "clubs/" + night.club() + "/players";

  @Inject javax.sql.DataSource database;

  @Test
  void signingOutEndsTheLoginEvenForACopyOfItsCookie() {
    Visitor organiser = Visitor.joining(night.club(), "organiser", name);
    Api copy = organiser.api();
    copy.post(players, "{'name': 'Wing'}").created();

    organiser.submit("/sign-out").expect(303);

    copy.post(players, "{'name': 'Sam'}").refused(401, "unauthenticated");
    organiser
        .submit("/sign-in", "name", name.toUpperCase(Locale.ROOT), "password", Visitor.PASSWORD)
        .expect(303);
    organiser.api().post(players, "{'name': 'Sam'}").created();
  }

  @Test
  void cookiesAloneWriteNothing() {
    Visitor organiser = Visitor.joining(night.club(), "owner", name);
    Api forged = organiser.cookiesOnly();

    forged.post(players, "{'name': 'Wing'}").refused(403, "forbidden");
    forged
        .with("X-CSRF-Token", "0".repeat(40))
        .post(players, "{'name': 'Wing'}")
        .refused(403, "forbidden");
    forged
        .with("Content-Type", "text/plain")
        .post("games/" + night.game() + "/finish", "")
        .refused(403, "forbidden");
    for (String form :
        List.of("/sign-out", "/sign-in", "/account", Visitor.invitation(night.club(), "owner"))) {
      forged
          .with("Content-Type", "application/x-www-form-urlencoded")
          .post(form, "name=a&password=12345678")
          .expect(403);
    }
    assertThat(night.state().get("next").isNull()).isFalse();
    organiser.open("/account").expect(200);
  }

  @Test
  void fiveWrongPasswordsShutTheDoorEvenOnTheRightOne() {
    Visitor.joining(night.club(), "organiser", name);
    Visitor guesser = new Visitor();
    for (int guess = 0; guess < 5; guess++) {
      assertThat(
              guesser
                  .submit("/sign-in", "name", name, "password", "guess " + guess)
                  .expect(422)
                  .text())
          .contains("do not match", name);
    }

    assertThat(
            guesser
                .submit("/sign-in", "name", name, "password", Visitor.PASSWORD)
                .expect(429)
                .text())
        .contains("15 minutes");
  }

  @Test
  void anInvitationWorksOnceAndLookingAtItDoesNotUseItUp() {
    String link = Visitor.invitation(night.club(), "organiser");
    Visitor first = new Visitor();
    first.open(link).expect(200);
    assertThat(first.submit(link, "name", name, "password", "short").expect(422).text())
        .contains("from 8 to 200", name);
    first.submit(link, "name", name, "password", Visitor.PASSWORD).expect(303);

    new Visitor()
        .submit(link, "name", Visitor.uniqueName(), "password", Visitor.PASSWORD)
        .expect(404);

    Night other = Night.under("'hkma'");
    first.submit(Visitor.invitation(other.club(), "owner")).expect(303);
    first.api().post("clubs/" + other.club() + "/invitations", "{}").created();
  }

  @Test
  void changingThePasswordSignsOutEveryOtherDevice() {
    Visitor phone = Visitor.joining(night.club(), "organiser", name);
    Visitor laptop = new Visitor();
    laptop.submit("/sign-in", "name", name, "password", Visitor.PASSWORD).expect(303);

    phone.submit("/account", "old", "not it at all", "password", "another one").expect(422);
    phone.submit("/account", "old", Visitor.PASSWORD, "password", "another one").expect(303);

    phone.open("/account").expect(200);
    laptop.open("/account").expect(303);
  }

  @ParameterizedTest
  @CsvSource({
    "%2Fcalculator%3Fa%3Db,/calculator?a=b",
    "%2F%2Felsewhere.example,/",
    "%2F%5Celsewhere.example,/",
    "https%3A%2F%2Felsewhere.example,/"
  })
  void signingInLeadsOnlyToOurOwnPages(String next, String expected) {
    Visitor organiser = Visitor.joining(night.club(), "organiser", name);

    assertThat(
            organiser
                .submit("/sign-in?next=" + next, "name", name, "password", Visitor.PASSWORD)
                .response()
                .header("Location"))
        .isEqualTo(expected);
  }

  @Test
  void aRemovedOrganiserLosesTheirTokensTooAndARevokedTokenIsDead() {
    Api organiser = Visitor.joining(night.club(), "organiser", name).api();
    String club = "clubs/" + night.club();
    JsonNode revoked = organiser.post(club + "/tokens", "{'label': 'Old'}").created();
    Api kept =
        Api.anyone()
            .bearing(
                organiser
                    .post(club + "/tokens", "{'label': 'New'}")
                    .created()
                    .get("token")
                    .asText());
    organiser.post(club + "/keys/" + revoked.get("id").asText() + "/revoke", "").ok();
    Api.anyone()
        .bearing(revoked.get("token").asText())
        .get(club + "/balances")
        .refused(401, "unauthenticated");
    kept.get(club + "/balances").ok();
    kept.post(club + "/tokens", "{'label': 'Child'}").refused(403, "forbidden");

    night
        .post(
            club
                + "/organisers/"
                + night.api().get(club + "/organisers").ok().at("/organisers/0/id").asText()
                + "/remove",
            "")
        .ok();

    kept.get(club + "/balances").refused(401, "unauthenticated");
    organiser.get(club + "/balances").refused(403, "forbidden");
  }

  @Test
  void aScorerLinkWorksWhileItsGameIsOpenAndShowsOnNoPage() {
    String secret =
        night.post("games/" + night.game() + "/scorer-links", "").created().get("token").asText();
    Night table = night.as(Api.anyone().bearing(secret));
    table.play(Night.win('A', 'B', 3));
    table.correct(1, "'replacement': " + Night.win('A', 'C', 3)).created();
    assertThat(night.api().get("/games/" + night.game()).text() + night.events())
        .doesNotContain(secret);

    night.post("games/" + night.game() + "/finish", "").ok();

    table.log(Night.win('A', 'B', 3)).refused(403, "forbidden");
    table.correct(1, "'replacement': " + Night.win('A', 'D', 3)).created();
    assertThat(night.totals()).isEqualTo("32 0 0 -32");
  }

  @Test
  void noSecretIsStored() throws SQLException {
    Visitor.joining(night.club(), "organiser", name);
    Api once = night.api().keyed(name);
    String token =
        once.post("clubs/" + night.club() + "/tokens", "{'label': 'Script'}")
            .created()
            .get("token")
            .asText();

    assertThat(
            once.post("clubs/" + night.club() + "/tokens", "{'label': 'Script'}")
                .created()
                .has("token"))
        .isFalse();
    try (Connection connection = database.getConnection();
        ResultSet all =
            connection
                .createStatement()
                .executeQuery(
                    "select string_agg(row, '') from (select t::text from person t union select t::text from access_key t union select t::text from receipt t) as kept(row)")) {
      all.next();
      assertThat(all.getString(1))
          .contains(name, "$2b$12$")
          .doesNotContain(token, Visitor.PASSWORD);
    }
  }
}
