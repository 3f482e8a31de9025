package org.faanbook.archive;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds every id in an event, whatever it is the id of, by walking the event's records. */
final class NamedIds {
  /** Cached, because an archive can hold a million events. */
  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          return Stream.of(type.getRecordComponents())
              .map(RecordComponent::getAccessor)
              .filter(Method::trySetAccessible)
              .toList();
        }
      };

  private NamedIds() {}

  static void collect(@Nullable Object value, Set<UUID> found) {
    if (value instanceof UUID id) {
      found.add(id);
    } else if (value instanceof Collection<?> items) {
      items.forEach(item -> collect(item, found));
    } else if (value instanceof Map<?, ?> table) {
      collect(table.keySet(), found);
      collect(table.values(), found);
    } else if (value instanceof Record) {
      for (Method accessor : ACCESSORS.get(value.getClass())) {
        try {
          collect(accessor.invoke(value), found);
        } catch (ReflectiveOperationException hidden) {
          throw new LinkageError("A record's component cannot be read", hidden);
        }
      }
    }
  }
}
