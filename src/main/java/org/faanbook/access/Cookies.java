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
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.text.Fault;
import org.faanbook.text.Language;
import org.jspecify.annotations.Nullable;

/** Reads and sets the cookies for the login, links, language and CSRF token. */
@RequestScoped
public class Cookies {
  public static final String CSRF_HEADER = "X-CSRF-Token";

  private static final String LOGIN = "faanbook-login";

  private static final String CSRF = "faanbook-csrf";
  private static final String LANGUAGE = "faanbook-language";
  private static final Duration YEAR = Duration.ofDays(365);

  private static final Pattern SECRET = Pattern.compile("[0-9a-f]{40}");

  /** The cookies that each hold several links, the latest first. */
  public enum Links {
    /** A phone may still have unsent hands for an earlier game when it scans the next. */
    SCORER("faanbook-tables", 8, AccessKey.KeyKind.LOGIN.life()),
    TABLE("faanbook-room", 8, AccessKey.KeyKind.LOGIN.life()),
    MEMBER("faanbook-member", 20, YEAR);

    private final String cookie;
    private final int most;
    private final Duration life;

    Links(String cookie, int most, Duration life) {
      this.cookie = cookie;
      this.most = most;
      this.life = life;
    }

    private List<String> in(HttpServerRequest request) {
      return Stream.of(read(request, cookie).split("\\."))
          .filter(Cookies::isSecret)
          .limit(most)
          .toList();
    }
  }

  private final RoutingContext exchange;
  private final PublicUrl publicUrl;

  public Cookies(RoutingContext exchange, PublicUrl publicUrl) {
    this.exchange = exchange;
    this.publicUrl = publicUrl;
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

  /**
   * Forgets the scorer and table links as well as the login, in case the phone was borrowed. The
   * member whose phone it is stays known.
   */
  public void forgetCredentials() {
    write(LOGIN, "", Duration.ZERO);
    write(Links.SCORER.cookie, "", Duration.ZERO);
    write(Links.TABLE.cookie, "", Duration.ZERO);
  }

  /** Reads the secrets without the database, so it can be called on an event loop. */
  public static Credentials credentialsOf(HttpServerRequest request) {
    String login = read(request, LOGIN);
    return new Credentials(
        isSecret(login) ? login : "",
        Stream.of(Links.values()).flatMap(kind -> kind.in(request).stream()).toList());
  }

  public Credentials credentials() {
    return credentialsOf(exchange.request());
  }

  public List<String> links(Links kind) {
    return kind.in(exchange.request());
  }

  public void keepLink(Links kind, String secret) {
    writeLinks(kind, Stream.concat(Stream.of(secret), links(kind).stream()));
  }

  public void keepOnly(Links kind, Set<String> secrets) {
    writeLinks(kind, links(kind).stream().filter(secrets::contains));
  }

  /** Starts the member cookie's year again, so that a phone in use is never forgotten. */
  public void renewMemberLinks() {
    if (!links(Links.MEMBER).isEmpty()) {
      writeLinks(Links.MEMBER, links(Links.MEMBER).stream());
    }
  }

  private void writeLinks(Links kind, Stream<String> secrets) {
    write(
        kind.cookie,
        secrets.distinct().limit(kind.most).collect(Collectors.joining(".")),
        kind.life);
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
    return SECRET.matcher(text).matches();
  }

  private String read(String name) {
    return read(exchange.request(), name);
  }

  private static String read(HttpServerRequest request, String name) {
    Cookie cookie = request.getCookie(name);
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
