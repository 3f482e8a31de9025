package org.faanbook.journal;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.faanbook.club.Event;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/**
 * One stored version of an event. Classes may move, but a stored name and the shape of a released
 * version never change.
 *
 * @param shape the record that this version's JSON is read into
 * @param upcast turns that record into today's event; the stored bytes, and so their hash, stay as
 *     they are
 */
record EventType<S>(String storedName, int version, Class<S> shape, Function<S, Event> upcast) {
  static final List<EventType<?>> ALL =
      Stream.of(
              ClubEventTypes.ALL,
              PlayEventTypes.ALL,
              SignUpEventTypes.ALL,
              TournamentEventTypes.ALL,
              BookEventTypes.ALL,
              SettlingEventTypes.ALL,
              ImportEventTypes.ALL)
          .flatMap(List::stream)
          .toList();

  /** The version that is written today. */
  static <E extends Event> EventType<E> current(String storedName, int version, Class<E> shape) {
    return new EventType<>(storedName, version, shape, event -> event);
  }

  /** An earlier version, which is only read. Its shape is a record of its own, and is no event. */
  static <S> EventType<S> old(
      String storedName, int version, Class<S> shape, Function<S, Event> upcast) {
    return new EventType<>(storedName, version, shape, upcast);
  }

  /**
   * An earlier version that only lacks some optional fields, so that today's record reads it. List
   * it after the current one.
   */
  static <E extends Event> EventType<E> narrower(String storedName, int version, Class<E> shape) {
    return current(storedName, version, shape);
  }

  static EventType<?> of(Event event) {
    return ALL.stream().filter(type -> type.shape.isInstance(event)).findFirst().orElseThrow();
  }

  /**
   * An event that this build does not know stops the command, because skipping it could lose
   * points.
   */
  static EventType<?> stored(String name, int version) {
    for (EventType<?> type : ALL) {
      if (type.storedName.equals(name) && type.version == version) {
        return type;
      }
    }
    throw Fault.BROKEN_LOG.because("log.unknown-event", Refusal.quote(name), version);
  }

  Event read(String json) {
    return upcast.apply(StoredJson.read(json, shape));
  }
}
