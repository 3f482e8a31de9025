package org.faanbook.admin;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Sql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Closing, verifying and rebuilding one club, while the others go on as they are. */
@QuarkusTest
class OneClubTest {
  @Inject DataSource database;

  /** A later version leaves its own name on the head, and 0.1.0 leaves the marks behind the log. */
  @ParameterizedTest
  @ValueSource(strings = {"projected_by = 'club:999'", "projected_seq = seq - 1"})
  void aClubThatAnotherVersionWroteToIsUnavailableUntilItIsRebuilt(String marks)
      throws SQLException {
    Night night = oneHand();
    Night neighbour = oneHand();
    String link =
        night
            .post("players/" + night.players().get(0) + "/statement-links", "")
            .created()
            .get("token")
            .asText();
    List<String> reads =
        List.of(
            "clubs/" + night.club() + "/standings",
            "games/" + night.game(),
            "statement-links/" + link,
            "/competitions/" + night.competition(),
            "/statement/" + link);

    change(night, "log_head", marks);

    for (String path : reads) {
      Api.anyone().get(path).expect(503);
    }
    night.api().get("clubs/" + night.club() + "/balances").refused(503, "unavailable");
    Night retrying = night.as(night.api().keyed("across-the-rebuild-" + night.game()));
    retrying.log(Night.win('A', 'B', 3)).refused(503, "unavailable");
    neighbour.play(Night.win('A', 'B', 3));
    JsonNode verdict = verify(night);
    assertThat(verdict.get("ok").asBoolean()).isFalse();
    assertThat(verdict.get("club").asText()).isEqualTo(night.club());
    neighbour.rebuild();
    Api.anyone().get(reads.get(0)).refused(503, "unavailable");

    night.rebuild();

    for (String path : reads) {
      Api.anyone().get(path).expect(200);
    }
    assertThat(night.standings()).isEqualTo("32 -32 0 0");
    retrying.play(Night.win('A', 'B', 3));
    assertThat(night.standings()).isEqualTo("64 -64 0 0");
    night.verify();
  }

  @Test
  void verifyingAndRebuildingOneClubLeavesAnotherAlone() throws SQLException {
    Night chosen = oneHand();
    Night other = oneHand();
    change(chosen, "standing", "points = 1");
    change(other, "standing", "points = 2");
    int events = chosen.events().size();

    JsonNode verdict = verify(chosen);
    assertThat(verdict.get("events").asInt()).isEqualTo(events);
    assertThat(verdict.get("findings").findValuesAsText("club")).containsExactly(chosen.club());
    assertThat(chosen.post("admin/rebuild?club=" + chosen.club(), "").ok().get("events").asInt())
        .isEqualTo(events);

    assertThat(chosen.standings()).isEqualTo("32 -32 0 0");
    chosen.verify();
    assertThat(other.standings()).isEqualTo("2 2 2 2");
    other.rebuild();
  }

  @Test
  void anUnknownOrMalformedClubIsRefused() {
    Api api = Api.administrator();
    api.get("admin/verify?club=" + UUID.randomUUID()).refused(404, "not-found");
    api.post("admin/rebuild?club=" + UUID.randomUUID(), "").refused(404, "not-found");

    assertThat(List.of(api.get("admin/verify?club=jade"), api.post("admin/rebuild?club=jade", "")))
        .extracting(reply -> reply.refused(400, "bad-field").get("field").asText())
        .containsOnly("club");
  }

  private static Night oneHand() {
    Night night = Night.under("'hkma'");
    night.play(Night.win('A', 'B', 3));
    return night;
  }

  private static JsonNode verify(Night night) {
    return night.api().get("admin/verify?club=" + night.club()).ok();
  }

  private void change(Night night, String table, String values) throws SQLException {
    Sql.run(
        database, "update %s set %s where club_id = '%s'".formatted(table, values, night.club()));
  }
}
