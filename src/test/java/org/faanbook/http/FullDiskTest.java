package org.faanbook.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Sql;
import org.junit.jupiter.api.Test;

/** Triggers raise the error that PostgreSQL gives when it cannot extend a file. */
@QuarkusTest
class FullDiskTest {
  @Inject DataSource database;

  @Test
  void aFullDiskIsNamedAndFailsReadinessUntilThereIsRoom() throws SQLException {
    Night night = Night.under("'hkma'");
    Night retrying = night.as(night.api().keyed("full-" + night.game()));
    Sql.run(
        database,
        """
        create function no_row() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
        create function no_table() returns event_trigger language plpgsql as $$ begin raise disk_full; end $$;
        create trigger no_row before insert on event for each row execute function no_row();
        create event trigger no_table on ddl_command_start when tag in ('CREATE TABLE AS')
          execute function no_table()""");
    try {
      Reply refused = retrying.log(Night.win('A', 'B', 3));

      assertThat(refused.refused(503, "disk-full").get("detail").asText()).contains("disk is full");
      Api.anyone().get("/q/health/ready").expect(503);
      Api.anyone().get("/q/health/live").expect(200);
      Api.anyone().get("/games/" + night.game()).expect(200);
    } finally {
      Sql.run(database, "drop function no_row, no_table cascade");
    }

    Api.anyone().get("/q/health/ready").expect(200);
    retrying.play(Night.win('A', 'B', 3));
    assertThat(night.standings()).isEqualTo("32 -32 0 0");
  }
}
