package org.faanbook.release;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what would break a program that was written against an earlier {@link JavaApi}. */
final class JavaBreaks {
  private JavaBreaks() {}

  static List<String> between(Collection<String> released, Set<String> now) {
    Set<String> releasedTypes =
        released.stream().map(JavaBreaks::typeOf).collect(Collectors.toSet());
    Stream<String> gone =
        released.stream()
            .filter(line -> !line.contains(JavaApi.REQUIRES))
            .filter(line -> !now.contains(line) && !keepsItsOrder(line, now))
            .map(line -> "No longer true: " + line);
    Stream<String> demanded =
        now.stream()
            .filter(line -> line.contains(JavaApi.REQUIRES))
            .filter(line -> releasedTypes.contains(typeOf(line)) && !released.contains(line))
            .map(line -> "Needs a default: " + line);
    return Stream.concat(gone, demanded).toList();
  }

  /** A new enum constant may go anywhere, as long as the released ones stay in their order. */
  private static boolean keepsItsOrder(String released, Set<String> now) {
    List<String> words = List.of(released.split(" "));
    return released.contains(JavaApi.ORDER)
        && now.stream()
            .filter(line -> line.startsWith(typeOf(released) + JavaApi.ORDER))
            .map(line -> Stream.of(line.split(" ")).filter(words::contains).toList())
            .anyMatch(words::equals);
  }

  private static String typeOf(String line) {
    return line.substring(0, line.indexOf(' '));
  }
}
