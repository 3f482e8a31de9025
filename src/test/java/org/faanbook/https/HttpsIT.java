package org.faanbook.https;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import org.faanbook.cli.Packaged;
import org.faanbook.testing.Api;
import org.faanbook.testing.Needs;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The set-up of docs/hosting.md: the shipped Caddyfile, and the settings of the shipped unit. */
class HttpsIT {
  private Path home;
  private int port;
  private String site;
  private SSLContext trust;

  @BeforeEach
  void prepare() throws Exception {
    home = Scratch.folder();
    Needs.that(Caddy.isInstalled(), "Caddy");
    Needs.that(System.getProperty("os.name").equals("Linux"), "Linux's many loopback addresses");
    try (ServerSocket free = new ServerSocket(0)) {
      port = free.getLocalPort();
    }
    site = "https://localhost:" + port;
  }

  @AfterEach
  void removeHome() throws IOException {
    Scratch.delete(home);
  }

  @Test
  void aWholeNightIsPlayedThroughCaddy() throws Exception {
    try (Packaged service = new Packaged(home, settings());
        Caddy caddy = new Caddy(home, port, service.port())) {
      service.awaitReady();
      trust = caddy.awaitTrust();

      Visitor organiser = createAdministrator(service.printed("Create the administrator"));
      Night night =
          Night.start(
              organiser.api(),
              "'rules': {'base': 'hkma', 'dealerStays': 'never'}, 'stake': '0.25'",
              "link",
              "Mei",
              "José",
              "陳大文",
              "Peter");
      String secret = playFromAPhone(night);
      assertThat(night.balances()).isEqualTo("128.00 -128.00 0.00 0.00");
      night.post("clubs/" + night.club() + "/statements", "{}").created();
      night.verify();

      wrongPasswordsLockOutOneClientOnly();

      List<String> paths = pathsThatHold(secret);
      Api phone = from("127.0.0.3");
      paths.forEach(phone::get);
      service.close();
      // Caddy logs a request only when it fails.
      paths.forEach(path -> phone.with("Referer", site + path).get(path).expect(502));
      caddy.awaitLogged("502");
      assertThat(service.output()).contains("127.0.0.3", "/sign-in?next=%2Flink[secret]");
      assertThat(List.of(caddy.log(), service.output()))
          .allSatisfy(
              log ->
                  assertThat(log.replace("%25", "%"))
                      .doesNotContainIgnoringCase(secret.substring(10), spelledOut(secret)));
    }
  }

  private Map<String, String> settings() throws IOException {
    Map<String, String> settings = new HashMap<>();
    Files.readAllLines(Path.of("hosting/faanbook.service")).stream()
        .filter(line -> line.startsWith("Environment="))
        .map(line -> line.split("=", 3))
        .forEach(parts -> settings.put(parts[1], parts[2]));
    settings.put("FAANBOOK_PUBLIC_URL", site);
    settings.put("QUARKUS_HTTP_ACCESS_LOG_ENABLED", "true");
    return settings;
  }

  private Visitor createAdministrator(String link) throws IOException {
    assertThat(link).startsWith(site + "/link/");
    Visitor organiser = new Visitor(from("127.0.0.2"));
    Reply made =
        organiser
            .submit(Visitor.pathOf(link), "name", "Mei", "password", Visitor.PASSWORD)
            .expect(303);
    assertThat(made.response().cookie("faanbook-login").getSecure()).isTrue();
    assertThat(made.response().header("Strict-Transport-Security")).isEqualTo("max-age=31536000");
    assertThat(made.response().header("Location")).doesNotStartWith("http:");
    return organiser;
  }

  /** Plays the game's sixteen hands with a scorer link, and returns the link's secret. */
  private String playFromAPhone(Night night) throws IOException {
    String link =
        night.post("games/" + night.game() + "/scorer-links", "{}").created().get("url").asText();
    assertThat(link).startsWith(site + "/link/");
    Visitor phone = new Visitor(from("127.0.0.3"));
    Reply scanned = phone.open(Visitor.pathOf(link)).expect(303);
    assertThat(scanned.response().cookie("faanbook-tables").getSecure()).isTrue();
    Reply table = phone.open(Visitor.pathOf(scanned.response().header("Location")));
    assertThat(table.page().title()).contains("Friday");
    for (int hand = 0; hand < 16; hand++) {
      night.as(phone.api()).play(Night.win('A', 'B', 3));
    }
    assertThat(night.deals()).endsWith("over");
    return link.replaceFirst(".*/", "");
  }

  /** The limit is five for one name from one address, whatever address the client claims. */
  private void wrongPasswordsLockOutOneClientOnly() throws IOException {
    Api forgetful = from("127.0.0.4");
    for (int attempt = 1; attempt <= 6; attempt++) {
      new Visitor(forgetful.with("X-Forwarded-For", "192.0.2." + attempt))
          .submit("/sign-in", "name", "Mei", "password", "not the password")
          .expect(attempt <= 5 ? 422 : 429);
    }
    new Visitor(from("127.0.0.5"))
        .submit("/sign-in", "name", "Mei", "password", Visitor.PASSWORD)
        .expect(303);
  }

  private static List<String> pathsThatHold(String secret) {
    return List.of(
        "/link/" + secret,
        "/link/" + spelledOut(secret),
        "/sign-in?next=%2Flink%2F" + secret,
        "/sign-in?next=%252Flink%252F" + spelledOut(secret).replace("%", "%25"),
        "/api/v1/no-such-route?token=" + secret);
  }

  private static String spelledOut(String secret) {
    return HexFormat.of().withPrefix("%").formatHex(secret.getBytes(UTF_8));
  }

  private Api from(String address) throws IOException {
    return Api.overTls(port, trust, InetAddress.getByName(address));
  }
}
