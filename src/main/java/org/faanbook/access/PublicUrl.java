package org.faanbook.access;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.Config;

/**
 * The address that goes into links. It never comes from a request, whose Host header anyone can
 * set. Unless a setting fixes it, it is this machine's address on the local network, and changes
 * when that does.
 */
@ApplicationScoped
public class PublicUrl {
  private static final String LOCALHOST = "localhost";
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)https?://(localhost|127\\.[0-9.]+|\\[::1])(:[0-9]+)?");

  private final String given;
  private final String listening;
  private final String port;
  private volatile String base;

  // This is made on first use, because a port that the system chooses is not known before then.
  PublicUrl(Config config) {
    given = config.getOptionalValue("faanbook.public-url", String.class).orElse("");
    listening = config.getValue("quarkus.http.host", String.class);
    port = config.getValue("quarkus.http.port", String.class);
    base = base(given, listening, port);
  }

  public static String base(String given, String listening, String port) {
    return given.isEmpty() ? url(host(listening, ""), port) : given.replaceAll("/+$", "");
  }

  public String of(String path) {
    return base + path;
  }

  /**
   * The address to open on this machine. Browsers trust localhost as they do HTTPS, and it stays
   * the same from one network to the next.
   */
  public String local(String path) {
    return followsNetwork() ? url(LOCALHOST, port) + path : of(path);
  }

  /** Whether no setting fixes the address. */
  public boolean followsNetwork() {
    return given.isEmpty() && isEveryAddress(listening);
  }

  /** Whether links lead to localhost, which on a phone is the phone itself. */
  public boolean isLoopback() {
    return LOOPBACK.matcher(base).matches();
  }

  /** The addresses that an organiser may choose from. */
  public List<NetworkAddress> choices() {
    return followsNetwork() ? NetworkAddress.ofThisMachine() : List.of();
  }

  /** Looks at the network again. The chosen address is used for as long as this machine has it. */
  public void refresh(String chosen) {
    if (followsNetwork()) {
      base = url(host(listening, chosen), port);
    }
  }

  private static String host(String listening, String chosen) {
    if (!isEveryAddress(listening)) {
      return listening.contains(":") ? "[" + listening + "]" : listening;
    }
    List<NetworkAddress> addresses = NetworkAddress.ofThisMachine();
    return addresses.stream()
        .filter(address -> address.host().equals(chosen))
        .findFirst()
        .or(() -> NetworkAddress.likeliest(addresses, DefaultRoutes.read()))
        .map(NetworkAddress::host)
        .orElse(LOCALHOST);
  }

  private static boolean isEveryAddress(String listening) {
    return List.of("0.0.0.0", "::").contains(listening);
  }

  private static String url(String host, String port) {
    return "http://" + host + ":" + port;
  }
}
