package org.faanbook.release;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Fixtures;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

/**
 * A release is frozen rarely, so this tells at once when a new event is missing from the script.
 */
@QuarkusTest
class EverythingOnceTest {
  @Test
  void theScriptWritesEveryStoredEvent() throws IOException {
    Api api = Api.administrator();
    String club = api.post("clubs", "{'name': 'Test club', 'currency': 'HKD'}").id();

    new EverythingOnce(api, club).happen();

    Night log = new Night(api, club, "", "", List.of());
    List<String> written = log.events().stream().map(event -> event.get("type").asText()).toList();
    assertThat(Fixtures.lines("stored-events"))
        .map(sample -> sample.split(" ")[0])
        .isNotEmpty()
        .filteredOn(name -> !written.contains(name))
        .as("stored events that EverythingOnce does not write")
        .isEmpty();
    log.verify();
  }
}
