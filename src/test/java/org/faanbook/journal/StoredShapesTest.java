package org.faanbook.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.faanbook.club.Event;
import org.faanbook.ledger.BookEvent;
import org.faanbook.testing.Fixtures;
import org.faanbook.testing.ProductClasses;
import org.junit.jupiter.api.Test;

/**
 * {@code stored-events/} holds events as they have been stored. Add lines there; never change one.
 */
class StoredShapesTest {
  @Test
  void everyStoredEventIsReadAndWrittenWithNothingLost() throws IOException {
    Set<EventType<?>> seen = new HashSet<>();
    for (String line : Fixtures.lines("stored-events")) {
      String[] parts = line.split(" ", 3);
      EventType<?> type = EventType.stored(parts[0], Integer.parseInt(parts[1]));
      seen.add(type);

      assertThat(StoredJson.write(StoredJson.read(parts[2], type.shape()))).isEqualTo(parts[2]);
    }
    assertThat(seen).containsExactlyInAnyOrderElementsOf(EventType.ALL);
  }

  @Test
  void anUnknownEventStopsTheCommand() {
    assertThatThrownBy(() -> EventType.stored("hand-recorded", 99))
        .hasMessageContaining("newer Faanbook");
  }

  @Test
  void everyEventHasAStoredName() {
    List<Class<?>> events =
        ProductClasses.all().stream()
            .filter(type -> type.isRecord() && Event.class.isAssignableFrom(type))
            .toList();

    assertThat(events)
        .isNotEmpty()
        .isSubsetOf(EventType.ALL.stream().<Class<?>>map(EventType::shape).toList());
  }

  @Test
  void aStatementOfVersionOneIsReadAsTodaysEventThatListsNothing() throws IOException {
    String json =
        Fixtures.lines("stored-events").stream()
            .filter(line -> line.startsWith("statement-issued 1 "))
            .findFirst()
            .orElseThrow()
            .split(" ", 3)[2];

    BookEvent.Issued issued = (BookEvent.Issued) EventType.stored("statement-issued", 1).read(json);

    assertThat(issued.taken()).isNull();
    assertThat(StoredJson.write(issued)).isEqualTo(json);
    assertThat(EventType.of(issued).version()).isEqualTo(2);
  }
}
