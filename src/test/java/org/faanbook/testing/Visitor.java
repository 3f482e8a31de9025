package org.faanbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** A browser without a screen: it keeps cookies and fills in the sign-in forms. */
public final class Visitor {
  public static final String PASSWORD = "correct 馬 battery";

  private final Map<String, String> cookies = new LinkedHashMap<>();
  private final Api site;

  public Visitor() {
    this(Api.anyone().port());
  }

  public Visitor(int port) {
    this(new Api(port, Map.of()));
  }

  public Visitor(Api site) {
    this.site = site;
  }

  /** A new account that an invitation lets into the club. */
  public static Visitor joining(String club, String role, String name) {
    Visitor visitor = new Visitor();
    visitor.submit(invitation(club, role), "name", name, "password", PASSWORD).expect(303);
    return visitor;
  }

  public static String invitation(String club, String role) {
    return pathOf(
        Api.administrator()
            .post("clubs/" + club + "/invitations", "{'role': '" + role + "'}")
            .created()
            .get("url")
            .asText());
  }

  public static String pathOf(String url) {
    return URI.create(url).getPath();
  }

  public static String uniqueName() {
    return "Organiser " + UUID.randomUUID();
  }

  /** As a page's script calls the API. */
  public Api api() {
    return cookiesOnly().with("X-CSRF-Token", cookies.getOrDefault("faanbook-csrf", ""));
  }

  /** As another site could make the browser call it. */
  public Api cookiesOnly() {
    return site.with(
        "Cookie",
        cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
  }

  public Reply open(String path) {
    return keep(cookiesOnly().get(path));
  }

  /** The fields are names and values by turns. */
  public Reply submit(String path, String... fields) {
    open("/sign-in");
    StringBuilder form = new StringBuilder("csrf=" + cookies.get("faanbook-csrf"));
    for (int index = 0; index < fields.length; index += 2) {
      form.append('&')
          .append(fields[index])
          .append('=')
          .append(URLEncoder.encode(fields[index + 1], UTF_8));
    }
    return keep(
        cookiesOnly()
            .with("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8")
            .send("POST", path, form.toString().getBytes(UTF_8)));
  }

  private Reply keep(Reply reply) {
    cookies.putAll(reply.response().cookies());
    cookies.values().removeIf(value -> value == null || value.isEmpty());
    return reply;
  }
}
