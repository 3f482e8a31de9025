package org.faanbook.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AdministratorsTest {
  @Inject DataSource database;

  private Admins admins;

  @BeforeEach
  @AfterEach
  void haveNoAdministrator() throws SQLException {
    admins = new Admins(database);
    admins.removeAll();
  }

  @Test
  void theLastAdministratorStaysEvenWhenTwoRemoveEachOtherAtOnce() throws SQLException {
    Admins.Admin mei = admins.invited();
    mei.post(mei, "remove-administrator").refused(409, "last-administrator");
    Api.administrator()
        .post("admin/people/" + mei.id() + "/remove-administrator", "")
        .refused(409, "last-administrator");
    Admins.Admin wing = admins.invited();

    for (int round = 0; round < 5; round++) {
      List<Reply> replies =
          Api.race(
              2,
              runner ->
                  runner == 0
                      ? mei.post(wing, "remove-administrator")
                      : wing.post(mei, "remove-administrator"));

      assertThat(replies).map(Reply::status).containsOnlyOnce(200).containsAnyOf(403, 409);
      assertThat(
              Api.administrator()
                  .get("admin/people")
                  .ok()
                  .get("people")
                  .findValuesAsText("administrator"))
          .containsOnlyOnce("true");
      (replies.get(0).status() == 200
              ? mei.post(wing, "make-administrator")
              : wing.post(mei, "make-administrator"))
          .ok();
    }
  }

  @Test
  void handingOverEndsTheKeysThatWouldKeepTheRole() throws SQLException {
    Night own = Night.under("'hkma'");
    Night other = Night.under("'hkma'");
    Admins.Admin mei = admins.invited();
    mei.visitor().submit(Visitor.invitation(own.club(), "organiser")).expect(303);
    Admins.Admin wing = admins.through(Visitor.invitation(other.club(), "organiser"));
    Api ownToken = token(mei, own);
    Api otherToken = token(mei, other);
    List<String> links =
        Stream.of(
                "admin/invitations",
                "admin/people/" + wing.id() + "/reset-links",
                "clubs/" + own.club() + "/invitations")
            .map(
                route ->
                    Visitor.pathOf(
                        mei.visitor().api().post(route, "{}").created().get("url").asText()))
            .toList();
    links.forEach(link -> Api.anyone().get(link).expect(200));
    mei.post(mei, "hand-over").refused(422, "bad-value");

    mei.post(wing, "hand-over").ok();

    wing.visitor().open("/admin").expect(200);
    mei.visitor().open("/admin").expect(403);
    links.forEach(link -> Api.anyone().get(link).expect(404));
    otherToken.get("clubs/" + other.club() + "/balances").expect(401);
    ownToken.get("clubs/" + own.club() + "/balances").ok();
  }

  @Test
  void aResetLinkWorksOnceAndTheNewPasswordOffersToEndTheirTokens() throws SQLException {
    Night night = Night.under("'hkma'");
    Admins.Admin wing = admins.through(Visitor.invitation(night.club(), "organiser"));
    Api token = token(wing, night);
    String route = "admin/people/" + wing.id() + "/reset-links";
    String earlier = Visitor.pathOf(night.post(route, "").created().get("url").asText());
    Api retrying = night.api().keyed(wing.id());
    String link = Visitor.pathOf(retrying.post(route, "").created().get("url").asText());
    assertThat(retrying.post(route, "").created().has("url")).isFalse();
    Api.anyone().get(earlier).expect(404);

    Visitor phone = new Visitor();
    String next =
        phone.submit(link, "password", "another one").expect(303).response().header("Location");

    assertThat(phone.open(next).page().text()).contains("Your password is changed", "Scoreboard");
    Api.anyone().get(link).expect(404);
    wing.visitor().open("/account").expect(303);
    token.get("clubs/" + night.club() + "/balances").ok();
    assertThat(
            phone
                .submit("/account", "old", "another one", "password", "a third one")
                .response()
                .header("Location"))
        .isEqualTo(next);

    phone.submit(next).expect(303);

    token.get("clubs/" + night.club() + "/balances").expect(401);
    assertThat(phone.open(next).page().text()).doesNotContain("Scoreboard");
  }

  private static Api token(Admins.Admin maker, Night night) {
    return Api.anyone()
        .bearing(
            maker
                .visitor()
                .api()
                .post("clubs/" + night.club() + "/tokens", "{'label': 'Scoreboard'}")
                .created()
                .get("token")
                .asText());
  }
}
