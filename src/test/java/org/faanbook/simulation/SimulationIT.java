package org.faanbook.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Map;
import java.util.stream.IntStream;
import org.faanbook.cli.Packaged;
import org.faanbook.testing.Api;
import org.faanbook.testing.Scratch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SimulationIT {
  private static Path home;
  private static Packaged service;
  private static Api api;

  @BeforeAll
  static void start() throws Exception {
    home = Scratch.folder();
    service = new Packaged(home, Map.of("FAANBOOK_ADMIN_TOKEN", Api.TOKEN));
    api = service.awaitReady().bearing(Api.TOKEN);
  }

  @AfterAll
  static void stop() throws Exception {
    service.close();
    Scratch.delete(home);
  }

  static IntStream seeds() {
    return IntStream.rangeClosed(1, Integer.getInteger("simulation.seeds", 2));
  }

  @Order(1)
  @ParameterizedTest
  @MethodSource("seeds")
  void theBooksAgreeWithANaiveModel(int seed) {
    new Simulation(api, seed).run(Integer.getInteger("simulation.steps", 100));
    assertThat(api.get("admin/verify").ok().get("findings")).isEmpty();
  }

  /** Each bug is a trigger that spoils what the service stores. A rebuild goes through it too. */
  @Order(2)
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a receipt is lost              | before insert on receipt  | new.idempotency_key := gen_random_uuid()                               | a retry's answer
      a voided win still counts      | before update on account  | new.wins := greatest(new.wins, old.wins)                               | wins
      odd cents are dropped          | before update on account  | new.amount := trunc(new.amount, 1)                                     | balances
      a correction leaves its hand   | before update on hand     | new.played_json := old.played_json                                     | standings
      history forgets its reversals  | before insert on movement | if new.hands < 0 then new.published_at := '3000-01-01'; end if | past standings
      a side payment outlives its void | before update on side_payment | new.voided_text := null                                          | a game's totals
      a closing takes a night twice  | before insert on stated_play | new.amount := 0                                                     | a statement's
      """)
  void itCatchesABugPlantedOnPurpose(String bug, String when, String spoil, String caughtAt)
      throws Exception {
    Simulation simulation = new Simulation(api, 1);
    try (Connection database = service.database();
        Statement sql = database.createStatement()) {
      sql.execute(
          "create function bug() returns trigger language plpgsql as $$ begin if new.club_id = '%s' then %s; end if; return new; end $$; create trigger bug %s for each row execute function bug()"
              .formatted(simulation.club.club(), spoil, when));
      try {
        assertThatThrownBy(() -> simulation.run(100))
            .as(bug)
            .isInstanceOf(AssertionError.class)
            .hasMessageContaining(caughtAt);
      } finally {
        sql.execute("drop function bug cascade");
      }
    }
  }
}
