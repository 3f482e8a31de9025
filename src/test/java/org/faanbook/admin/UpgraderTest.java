package org.faanbook.admin;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.faanbook.testing.Night;
import org.faanbook.testing.Sql;
import org.junit.jupiter.api.Test;

@QuarkusTest
class UpgraderTest {
  @Inject DataSource database;
  @Inject Upgrader upgrader;

  @Test
  void aClubThatFailsKeepsNoOtherClosed() throws SQLException {
    Night failing = Night.under("'hkma'");
    Night larger = Night.under("'hkma'");
    larger.play(Night.win('A', 'B', 3));
    Sql.run(
        database,
        """
        update log_head set projected_by = '' where club_id in ('%1$s', '%2$s');
        alter table player add constraint unforeseen check (club_id <> '%1$s') not valid"""
            .formatted(failing.club(), larger.club()));
    try {
      upgrader.upgrade(new StartupEvent());

      failing.api().get("clubs/" + failing.club() + "/standings").refused(503, "unavailable");
      assertThat(larger.standings()).isEqualTo("32 -32 0 0");
    } finally {
      Sql.run(database, "alter table player drop constraint unforeseen");
      failing.rebuild();
    }
  }
}
