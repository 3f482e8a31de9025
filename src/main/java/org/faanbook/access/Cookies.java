package org.faanbook.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.text.Fault;
import org.faanbook.text.Language;
import org.jspecify.annotations.Nullable;

/** Reads and sets the cookies for the login, scorer links, language and CSRF token. */
@RequestScoped
public class Cookies {
  public static final String CSRF_HEADER = "X-CSRF-Token";

  private static final String LOGIN = "faanbook-login";
  private static final String TABLES = "faanbook-tables";
  private static final String CSRF = "faanbook-csrf";
  private static final String LANGUAGE = "faanbook-language";
  private static final Duration YEAR = Duration.ofDays(365);

  /**
   * A phone keeps several links, because it may still have unsent hands for an earlier game when it
   * scans the next.
   */
  private static final int MAX_TABLES = 8;

  private final RoutingContext exchange;
  private final PublicUrl publicUrl;

  Cookies(RoutingContext exchange, PublicUrl publicUrl) {
    this.exchange = exchange;
    this.publicUrl = publicUrl;
  }

  public static boolean hasLogin(HttpServerRequest request) {
    return request.getCookie(LOGIN) != null;
  }

  /** Returns the language that the visitor last chose, or else their browser's. */
  public static Language languageOf(HttpServerRequest request) {
    return Optional.ofNullable(request.getCookie(LANGUAGE))
        .flatMap(chosen -> Language.preferred(chosen.getValue()))
        .or(() -> Language.preferred(request.getHeader("Accept-Language")))
        .orElse(Language.ENGLISH);
  }

  public String login() {
    return read(LOGIN);
  }

  public void keepLogin(String secret) {
    write(LOGIN, secret, AccessKey.KeyKind.LOGIN.life());
  }

  /** Forgets the scorer links as well as the login, in case the phone was borrowed. */
  public void forgetCredentials() {
    write(LOGIN, "", Duration.ZERO);
    write(TABLES, "", Duration.ZERO);
  }

  public List<String> scorerLinks() {
    return Stream.of(read(TABLES).split("\\."))
        .filter(Cookies::isSecret)
        .limit(MAX_TABLES)
        .toList();
  }

  public void keepScorerLink(String secret) {
    write(
        TABLES,
        Stream.concat(Stream.of(secret), scorerLinks().stream())
            .distinct()
            .limit(MAX_TABLES)
            .collect(Collectors.joining(".")),
        AccessKey.KeyKind.LOGIN.life());
  }

  public void keepLanguage(Language language) {
    write(LANGUAGE, language.tag(), YEAR);
  }

  /**
   * Returns the token that a write must send back. Another site can make a browser send that
   * cookie, but cannot read it.
   */
  public String csrfToken() {
    String token = read(CSRF);
    if (!isSecret(token)) {
      token = AccessKey.newSecret();
      write(CSRF, token, YEAR);
    }
    return token;
  }

  public void requireCsrfToken(@Nullable String sent) {
    if (sent == null
        || !isSecret(sent)
        || !MessageDigest.isEqual(sent.getBytes(UTF_8), read(CSRF).getBytes(UTF_8))) {
      throw Fault.FORBIDDEN.because("access.csrf");
    }
  }

  private static boolean isSecret(String text) {
    return text.matches("[0-9a-f]{40}");
  }

  private String read(String name) {
    Cookie cookie = exchange.request().getCookie(name);
    return cookie == null ? "" : cookie.getValue();
  }

  private void write(String name, String value, Duration life) {
    exchange
        .response()
        .addCookie(
            Cookie.cookie(name, value)
                .setPath("/")
                .setMaxAge(life.toSeconds())
                .setSameSite(CookieSameSite.LAX)
                .setHttpOnly(!name.equals(CSRF))
                .setSecure(publicUrl.of("").startsWith("https:")));
  }
}
