package org.faanbook.access;

import static java.util.Objects.requireNonNullElse;

import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One of this machine's IPv4 addresses.
 *
 * @param adapter the system's name for the adapter, such as {@code en0}
 * @param description the adapter's make on Windows, and its name elsewhere
 * @param tunnel whether the adapter has only one peer, as a VPN's has
 */
public record NetworkAddress(String host, String adapter, String description, boolean tunnel) {
  private static final Pattern VIRTUAL_ADAPTER =
      Pattern.compile("(docker|br-|veth|virbr|vmnet|vboxnet|bridge|zt).*");
  private static final Pattern VIRTUAL_MAKE =
      Pattern.compile("(?i).*(virtualbox|vmware|hyper-v|zerotier).*");
  private static final Pattern VPN_MAKE =
      Pattern.compile("(?i).*(vpn|tap-|wintun|wireguard|tailscale).*");

  /** Lists the addresses of the adapters that are up. */
  static List<NetworkAddress> ofThisMachine() {
    List<NetworkAddress> found = new ArrayList<>();
    try {
      for (NetworkInterface link : Collections.list(NetworkInterface.getNetworkInterfaces())) {
        if (link.isUp() && !link.isLoopback()) {
          boolean tunnel = link.isPointToPoint();
          String description = requireNonNullElse(link.getDisplayName(), link.getName());
          link.inetAddresses()
              .filter(Inet4Address.class::isInstance)
              .forEach(
                  address ->
                      found.add(
                          new NetworkAddress(
                              address.getHostAddress(), link.getName(), description, tunnel)));
        }
      }
    } catch (SocketException noNetwork) {
      return List.of();
    }
    return found;
  }

  /**
   * Picks the address that a phone on the wifi is likeliest to reach. The default route decides,
   * unless a VPN has taken it. A virtual adapter counts only if it has a default route, as a bridge
   * to the real network does.
   */
  static Optional<NetworkAddress> likeliest(
      List<NetworkAddress> addresses, List<String> defaultRoutes) {
    return addresses.stream()
        .filter(address -> !address.isVpn())
        .filter(
            address ->
                !address.isVirtual() || address.placeIn(defaultRoutes) < defaultRoutes.size())
        .min(
            Comparator.<NetworkAddress>comparingInt(address -> address.placeIn(defaultRoutes))
                .thenComparing(address -> address.host.startsWith("169.254."))
                .thenComparing(address -> !address.isPrivate())
                .thenComparing(NetworkAddress::host));
  }

  private boolean isVpn() {
    return tunnel || adapter.matches("(u?tun|tap|wg).*") || VPN_MAKE.matcher(description).matches();
  }

  private boolean isVirtual() {
    return VIRTUAL_ADAPTER.matcher(adapter).matches()
        || VIRTUAL_MAKE.matcher(description).matches();
  }

  private boolean isPrivate() {
    return host.matches("(10|192\\.168|172\\.(1[6-9]|2[0-9]|3[01]))\\..*");
  }

  private int placeIn(List<String> defaultRoutes) {
    return (int)
        defaultRoutes.stream()
            .takeWhile(route -> !route.equals(adapter) && !route.equals(host))
            .count();
  }
}
