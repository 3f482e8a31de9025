package org.faanbook.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.faanbook.projection.Projections;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Sql;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class LogTest {
  @Inject DataSource database;
  @Inject Projections projections;

  private Night night;

  @BeforeEach
  void playANight() {
    night = Night.under("'hkma'");
    night.play(
        "{'type': 'win', 'winner': 'B', 'discarder': 'C', 'hand': {'concealed': '一二三萬 456M 78m 東東', 'winningTile': '9m',"
            + " 'melds': [{'kind': 'pung', 'tiles': '中中中'}], 'conditions': ['robbing-kong']}}",
        win('A', 'B', 3));
    night.correct(2, "'replacement': " + win('A', 'D', 3)).created();
    night
        .post("clubs/" + night.club() + "/payments", "{'from': 'C', 'to': 'B', 'amount': '10'}")
        .created();
  }

  @Test
  void aWinIsOneEventWithItsTilesConditionsDiscarderWindsAndPrice() {
    JsonNode hand = night.events().get(7).at("/data/hand");

    assertThat(hand.at("/entry/claim/concealed"))
        .extracting(JsonNode::asText)
        .containsExactly("1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "1z", "1z");
    assertThat(hand.at("/entry/claim/conditions/0").asText()).isEqualTo("robbing-kong");
    assertThat(hand.at("/entry/discarder").asText()).isEqualTo(night.players().get(2));
    assertThat(hand.at("/deal/roundWind").asText()).isEqualTo("east");
    assertThat(hand.at("/scores/0/faan").asInt()).isEqualTo(5);
    assertThat(hand.at("/transfers/0/points").asInt()).isEqualTo(144);
  }

  @Test
  void eventsHoldNoNamesOrReasons() {
    List<JsonNode> events = night.events();

    assertThat(
            events.stream()
                .map(event -> event.get("data").toString())
                .collect(Collectors.joining()))
        .doesNotContain("Mei", "Test club", "Friday", "A slip");
    assertThat(
            events.stream()
                .map(event -> event.get("texts").toString())
                .collect(Collectors.joining()))
        .contains("Mei", "Test club", "Friday", "A slip");
  }

  @Test
  void anyoneCanCheckTheChainByThePublishedRecipe() throws NoSuchAlgorithmException {
    String hash = "0".repeat(64);
    for (JsonNode event : night.events()) {
      String text =
          String.join(
              "\n",
              hash,
              night.club(),
              Stream.of("seq", "type", "version", "game", "recordedAt", "recordedBy")
                  .map(field -> event.path(field).asText())
                  .collect(Collectors.joining("\n")),
              event.get("data").toString());
      hash =
          HexFormat.of()
              .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
      assertThat(event.get("hash").asText()).isEqualTo(hash);
    }
    assertThat(
            Api.anyone()
                .get("/competitions/" + night.competition())
                .page()
                .select("footer code")
                .text())
        .isEqualTo(hash);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "update event set body = '{}'",
        "delete from event",
        "truncate event",
        "truncate log_head cascade"
      })
  void theDatabaseRefusesToChangeTheLog(String statement) {
    assertThatThrownBy(() -> run(statement)).hasMessageContaining("append-only");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          update event set body = replace(body, '144', '145') where seq = 8 and %s      | 8  | altered
          update event set recorded_at = now() + interval '1 day' where seq = 3 and %s | 3  | altered
          update event set seq = seq + 1000000 where seq in (8, 9) and %1$s; update event set seq = 1000017 - seq where seq > 1000000 | 8 | altered
          delete from event where seq = 9 and %s                                       | 9  | missing
          delete from event where seq = 11 and %s                                      | 11 | missing
          """)
  void verifyNamesTheFirstEventThatWasTamperedWith(String tampering, int event, String cause)
      throws SQLException {
    String ours = "club_id = '" + night.club() + "'";
    behindTheTrigger(
        "create table spare_events as select * from event where "
            + ours
            + "; "
            + tampering.formatted(ours));
    try {
      JsonNode verdict = night.api().get("admin/verify?club=" + night.club()).ok();
      assertThat(verdict.get("ok").asBoolean()).isFalse();
      assertThat(verdict.get("club").asText()).isEqualTo(night.club());
      assertThat(verdict.get("event").asInt()).isEqualTo(event);
      assertThat(verdict.get("detail").asText()).contains(cause);
    } finally {
      behindTheTrigger(
          "delete from event where "
              + ours
              + "; insert into event select * from spare_events; drop table spare_events");
    }
  }

  @Test
  void aBrokenLogIsNotRebuiltFrom() throws SQLException {
    String change =
        "update event set body = replace(body, ':%d}', ':%d}') where seq = 8 and club_id = '"
            + night.club()
            + "'";
    behindTheTrigger(change.formatted(144, 145));
    try {
      night.post("admin/rebuild?club=" + night.club(), "").refused(409, "broken-log");
      assertThat(night.standings()).isEqualTo("32 144 -144 -32");
    } finally {
      behindTheTrigger(change.formatted(145, 144));
    }
  }

  @Test
  void verifyNamesAnAlteredProjectionAndRebuildRestoresIt() throws SQLException {
    String before = everyRow();
    run(
        "update standing set points = 1 where club_id = '%1$s'; delete from book_entry where club_id = '%1$s'"
            .formatted(night.club()));

    JsonNode verdict = night.api().get("admin/verify").ok();
    assertThat(verdict.get("ok").asBoolean()).isFalse();
    assertThat(verdict.get("findings").findValuesAsText("projection"))
        .containsExactlyInAnyOrder("standing", "book_entry");
    assertThat(night.standings()).as("verifying changes nothing").isEqualTo("1 1 1 1");

    assertThat(night.post("admin/rebuild", "").ok().get("events").asText())
        .isEqualTo(run("select count(*) from event"));
    assertThat(everyRow()).isEqualTo(before);
    JsonNode after = night.api().get("admin/verify").ok();
    assertThat(after.get("ok").asBoolean()).isTrue();
    assertThat(after.get("repriced")).isEmpty();
  }

  @Test
  void everyTableIsEitherKeptOrRebuilt() throws SQLException {
    List<String> kept =
        List.of(
            "flyway_schema_history",
            "log_head",
            "event",
            "kept_text",
            "receipt",
            "person",
            "membership",
            "access_key",
            "phone_address",
            "sign_in_attempt");

    assertThat(
            run("select string_agg(tablename, ' ') from pg_tables where schemaname = 'public'")
                .split(" "))
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(kept.stream(), projections.tables().stream()).toList());
  }

  private String everyRow() throws SQLException {
    StringBuilder rows = new StringBuilder();
    for (String table : projections.tables()) {
      rows.append(run("select string_agg(t::text, E'\\n' order by t::text) from " + table + " t"));
    }
    return rows.toString();
  }

  private void behindTheTrigger(String statements) throws SQLException {
    run(
        "alter table event disable trigger user; "
            + statements
            + "; alter table event enable trigger user");
  }

  private String run(String sql) throws SQLException {
    return Sql.run(database, sql);
  }

  /**
   * The last event is the payment. Its rows give it away even if the head's marks are moved too.
   */
  @ParameterizedTest
  @ValueSource(ints = {11, 10})
  void aLogCutOffWithItsHeadIsNotRebuiltFrom(int projected) throws SQLException {
    String ours = " and club_id = '" + night.club() + "'";
    String moveHead =
        "update log_head h set projected_seq = %d, (seq, hash) = (select seq, hash from event"
            + " where club_id = h.club_id order by seq desc limit 1) where true"
            + ours;
    String rows = everyRow();
    behindTheTrigger(
        "create table spare_events as select * from event where seq = 11"
            + ours
            + "; delete from event where seq = 11"
            + ours
            + "; "
            + moveHead.formatted(projected));
    try {
      JsonNode verdict = night.api().get("admin/verify?club=" + night.club()).ok();

      assertThat(verdict.get("event").asInt()).isEqualTo(11);
      assertThat(verdict.get("detail").asText()).contains("removed", "Restore a backup");
      night.post("admin/rebuild?club=" + night.club(), "").refused(409, "broken-log");
      assertThat(everyRow()).isEqualTo(rows);
    } finally {
      run(
          "insert into event select * from spare_events; drop table spare_events; "
              + moveHead.formatted(11));
    }
    night.verify();
  }
}
