package org.faanbook.access;

import jakarta.enterprise.context.ApplicationScoped;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.eclipse.microprofile.config.Config;

/**
 * The address that goes into links. It never comes from a request, whose Host header anyone can
 * set.
 */
@ApplicationScoped
public class PublicUrl {
  private final String base;

  // This is made on first use, because a port that the system chooses is not known before then.
  PublicUrl(Config config) {
    base =
        base(
            config.getOptionalValue("faanbook.public-url", String.class).orElse(""),
            config.getValue("quarkus.http.host", String.class),
            config.getValue("quarkus.http.port", String.class));
  }

  public static String base(String given, String listening, String port) {
    return given.isEmpty() ? "http://" + host(listening) + ":" + port : given.replaceAll("/+$", "");
  }

  public String of(String path) {
    return base + path;
  }

  private static String host(String listening) {
    if (!List.of("0.0.0.0", "::").contains(listening)) {
      return listening.contains(":") ? "[" + listening + "]" : listening;
    }
    try {
      List<InetAddress> addresses = new ArrayList<>();
      for (NetworkInterface link : Collections.list(NetworkInterface.getNetworkInterfaces())) {
        if (reachesPhones(link)) {
          link.inetAddresses().filter(Inet4Address.class::isInstance).forEach(addresses::add);
        }
      }
      return addresses.stream()
          .max(
              Comparator.comparing(InetAddress::isSiteLocalAddress)
                  .thenComparing(each -> !each.isLinkLocalAddress()))
          .map(InetAddress::getHostAddress)
          .orElse("localhost");
    } catch (SocketException noNetwork) {
      return "localhost";
    }
  }

  /**
   * VPN tunnels and the bridges of containers and virtual machines are skipped, because no phone
   * can reach them.
   */
  private static boolean reachesPhones(NetworkInterface link) throws SocketException {
    return link.isUp()
        && !link.isLoopback()
        && !link.isPointToPoint()
        && !link.getName().matches("(docker|br-|veth|virbr|vmnet|vboxnet|bridge).*");
  }
}
