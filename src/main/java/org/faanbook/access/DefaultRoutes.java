package org.faanbook.access;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads the system's routing table, which sends nothing over the network. */
final class DefaultRoutes {
  private static final Path LINUX_TABLE = Path.of("/proc/net/route");

  private DefaultRoutes() {}

  /**
   * Lists the adapters that have a default route, the preferred one first. Windows names an adapter
   * by its address. The list is empty if the table cannot be read.
   */
  static List<String> read() {
    try {
      return parse(Files.isReadable(LINUX_TABLE) ? Files.readString(LINUX_TABLE) : netstat());
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  /** Reads Linux's table, or what netstat prints on macOS or Windows, in any language. */
  static List<String> parse(String table) {
    return table
        .lines()
        .flatMap(line -> route(List.of(line.strip().split("\\s+"))).stream())
        .sorted(Comparator.comparing(Route::metric))
        .map(Route::adapter)
        .toList();
  }

  private record Route(String adapter, long metric) {}

  private static Optional<Route> route(List<String> cells) {
    int size = cells.size();
    if (size >= 8 && cells.get(1).equals("00000000") && cells.get(7).equals("00000000")) {
      return Optional.of(new Route(cells.get(0), Long.parseLong(cells.get(6))));
    }
    if (size >= 5
        && cells.subList(0, 2).equals(List.of("0.0.0.0", "0.0.0.0"))
        && cells.get(size - 1).matches("[0-9]{1,10}")) {
      return Optional.of(new Route(cells.get(size - 2), Long.parseLong(cells.get(size - 1))));
    }
    // A gateway with a colon is an IPv6 one, which says nothing about the address in a link.
    return size >= 4 && cells.get(0).equals("default") && !cells.get(1).contains(":")
        ? Optional.of(new Route(cells.get(3), 0))
        : Optional.empty();
  }

  private static String netstat() throws IOException {
    Process netstat = new ProcessBuilder("netstat", "-rn").redirectErrorStream(true).start();
    try (InputStream output = netstat.getInputStream()) {
      return new String(output.readAllBytes(), StandardCharsets.US_ASCII);
    } finally {
      netstat.destroy();
    }
  }
}
