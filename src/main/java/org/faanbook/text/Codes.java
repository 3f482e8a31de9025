package org.faanbook.text;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A cache of the ids of {@link Coded} constants, because reading a log looks them up millions of
 * times.
 */
final class Codes {
  private static final Map<String, String> BY_NAME = new ConcurrentHashMap<>();
  private static final ClassValue<Map<String, Coded>> BY_TYPE =
      new ClassValue<>() {
        @Override
        protected Map<String, Coded> computeValue(Class<?> type) {
          return Stream.of(type.getEnumConstants())
              .map(Coded.class::cast)
              .collect(Collectors.toMap(Coded::id, each -> each));
        }
      };

  private Codes() {}

  static String of(String name) {
    String known = BY_NAME.get(name);
    return known != null
        ? known
        : BY_NAME.computeIfAbsent(name, first -> first.toLowerCase(Locale.ROOT).replace('_', '-'));
  }

  static Map<String, Coded> in(Class<? extends Coded> type) {
    return BY_TYPE.get(type);
  }
}
