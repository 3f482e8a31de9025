package org.faanbook.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.faanbook.cli.Packaged;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.postgres.Programs;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Two services on one external PostgreSQL, set up as docs/hosting.md says. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class TwoNodesIT {
  private static Path home;
  private static EmbeddedPostgres postgres;
  private static Packaged first;
  private static Packaged second;
  private static Api one;
  private static Api two;

  /** At the same moment and on an empty database, so that their migrations race. */
  @BeforeAll
  static void start() throws Exception {
    home = Scratch.folder();
    postgres = EmbeddedPostgres.start(home.resolve("external"), Programs.INSTALLED);
    Map<String, String> settings =
        Map.of(
            "FAANBOOK_DB_URL",
            postgres.jdbcUrl(),
            "FAANBOOK_DB_USER",
            EmbeddedPostgres.USER,
            "FAANBOOK_DB_PASSWORD",
            postgres.password(),
            "FAANBOOK_ADMIN_TOKEN",
            Api.TOKEN,
            "FAANBOOK_PUBLIC_URL",
            "https://mahjong.example.org",
            "QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING",
            "true",
            "QUARKUS_HTTP_PROXY_TRUSTED_PROXIES",
            "127.0.0.1");
    first = new Packaged(home, settings);
    second = new Packaged(home, settings);
    one = first.awaitReady().bearing(Api.TOKEN);
    two = second.awaitReady().bearing(Api.TOKEN);
  }

  @AfterAll
  static void stop() throws Exception {
    first.close();
    second.close();
    postgres.close();
    Scratch.delete(home);
  }

  @Test
  void aLoginFromOneNodeWorksOnTheOtherUntilItIsEnded() throws IOException {
    String link = Visitor.pathOf(second.printed("Create the administrator"));
    Visitor founder = new Visitor(one.port());
    Reply signedIn = founder.submit(link, "name", "Mei", "password", Visitor.PASSWORD).expect(303);
    assertThat(signedIn.response().cookie("faanbook-login").getSecure()).isTrue();
    new Visitor(two.port()).open(link).expect(404);

    Api elsewhere = new Api(two.port(), founder.api().headers());
    elsewhere.post("clubs", "{'name': 'Sham Shui Po'}").created();
    founder.submit("/sign-out").expect(303);
    elsewhere.post("clubs", "{'name': 'Mong Kok'}").refused(401, "unauthenticated");
  }

  @Test
  void wrongPasswordsAreCountedAcrossNodesByTheAddressThatTheProxyGives() {
    for (int guess = 0; guess < 5; guess++) {
      guess(guess % 2 == 0 ? one : two, "192.0.2.1").expect(422);
    }
    guess(two, "192.0.2.1").expect(429);
    guess(two, "192.0.2.2").expect(422);
  }

  @Test
  void aRetryOnEitherNodeIsRecordedOnce() {
    Night night = night();
    List<Reply> replies =
        Api.race(8, phone -> night.as(node(phone).keyed(night.game())).log(Night.win('A', 'B', 3)));

    assertThat(replies.stream().map(Reply::id).distinct()).hasSize(1);
    assertThat(night.totals()).isEqualTo("32 -32 0 0");
  }

  @Test
  void ofPhonesThatRaceForOneNumberOneWins() {
    Night night = night();
    List<Reply> replies =
        Api.race(8, phone -> night.as(node(phone)).log("{'type': 'draw', 'number': 1}"));

    assertThat(replies).extracting(Reply::status).containsOnlyOnce(201).containsOnly(201, 409);
    assertThat(night.state().get("hands")).hasSize(1);
  }

  @Test
  void aLivePageFollowsWhatTheOtherNodeRecords() {
    Night night = night();
    Api viewer = new Api(two.port(), Map.of());
    String poll =
        viewer.get("/competitions/" + night.competition()).page().select("#live").attr("hx-get");
    viewer.get(poll).expect(204);

    night.play(Night.win('A', 'B', 3));
    assertThat(viewer.get(poll).page().select("#live").text()).contains("+32");
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void playGoesOnWhenOneNodeIsKilled() throws Exception {
    try (Tables tables = new Tables(one, List.of(one.port(), two.port()), 1)) {
      tables.awaitHands(60);
      first.kill();
      tables.awaitHands(60);
      tables.stopAndCheck(two);
    }
  }

  private static Api node(int phone) {
    return phone % 2 == 0 ? one : two;
  }

  private static Night night() {
    return Night.start(one, "'rules': 'hkma'", "link", "Mei", "José", "陳大文", "Peter");
  }

  private static Reply guess(Api node, String address) {
    String csrf = "a".repeat(40);
    return new Api(
            node.port(),
            Map.of(
                "Cookie",
                "faanbook-csrf=" + csrf,
                "X-Forwarded-For",
                address,
                "Content-Type",
                "application/x-www-form-urlencoded"))
        .post("/sign-in", "name=Wing&password=a-wrong-guess&csrf=" + csrf);
  }
}
