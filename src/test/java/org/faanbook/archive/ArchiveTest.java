package org.faanbook.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.admin.Audit;
import org.faanbook.projection.Projections;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Visitor;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ArchiveTest {
  @Inject DataSource database;

  private Night night;
  private String organiser;
  private String token;
  private String archive;

  @BeforeEach
  void playANight() {
    night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'stake': '0.25'",
            "link",
            "Mei",
            "José",
            "陳大文",
            "𨋢 <b>\"=1+1");
    organiser = Visitor.uniqueName();
    Night organised = night.as(Visitor.joining(night.club(), "organiser", organiser).api());
    token =
        night
            .post("clubs/" + night.club() + "/tokens", "{'label': 'A script'}")
            .created()
            .get("token")
            .asText();
    night.play(
        "{'type': 'win', 'winner': 'B', 'discarder': 'C', 'hand': {'concealed': '123456789m1z', 'winningTile': '1z', 'melds': [{'kind': 'pung', 'tiles': '777z'}]}}",
        win('A', 'B', 3));
    organised.correct(2, "'replacement': " + win('A', 'D', 3)).created();
    night
        .post("clubs/" + night.club() + "/payments", "{'from': 'C', 'to': 'B', 'amount': '10'}")
        .created();
    Reply download = night.api().get("clubs/" + night.club() + "/archive").expect(200);
    assertThat(download.response().contentType()).startsWith("application/octet-stream");
    archive = download.text();
  }

  @Test
  void aClubThatWasLostComesBackWithTheSameIdsBalancesAndHead() throws SQLException {
    List<JsonNode> events = night.events();
    String hand = night.state().at("/hands/1/page").asText();
    lose();
    night.api().get("clubs/" + night.club()).expect(404);

    Api keyed = night.api().keyed(night.club());
    JsonNode restored = Forged.restore(keyed, archive.getBytes(UTF_8)).created();

    assertThat(restored.get("id").asText()).isEqualTo(night.club());
    assertThat(restored.get("head")).isEqualTo(events.get(events.size() - 1).get("hash"));
    assertThat(night.events()).isEqualTo(events);
    assertThat(night.standings()).isEqualTo("32 64 -64 -32");
    assertThat(night.balances()).isEqualTo("8.00 6.00 -6.00 -8.00");
    assertThat(night.api().get(hand).page().text()).contains(organiser, "A slip");
    assertThat(night.api().get("clubs/" + night.club() + "/archive").text()).isEqualTo(archive);
    assertThat(Forged.restore(keyed, archive.getBytes(UTF_8)).created()).isEqualTo(restored);
    new Visitor().submit("/sign-in", "name", organiser, "password", Visitor.PASSWORD).expect(422);
    night.play(win('C', 'D', 3));
    assertThat(night.standings()).isEqualTo("32 64 -32 -64");
  }

  @Test
  void housePatternsAndNotesComeBackWithTheirWords() throws SQLException {
    Night called =
        night.anotherCompetition(
            "'date': '2026-03-01', 'rules': {'base': 'hkma', 'housePatterns': [{'id': 'jade', 'name': '綠一色', 'faan': 6}]}");
    called.play(
        "{'type': 'win', 'winner': 'B', 'selfDraw': true, 'called': ['jade'], 'note': 'At last'}");
    JsonNode game = called.state();
    byte[] file = night.api().get("clubs/" + night.club() + "/archive").text().getBytes(UTF_8);
    lose();

    Forged.restore(night.api(), file).created();

    assertThat(called.state()).isEqualTo(game);
    assertThat(game.toString()).contains("綠一色", "At last");
    night.verify();
  }

  @Test
  void itHoldsNamesAndNoCredentialsAndFollowsThePublishedRecipe() throws IOException {
    assertThat(archive)
        .contains("陳大文", organiser)
        .doesNotContain(token, DigestUtils.sha256Hex(token), "$2b$", Api.TOKEN);
    assertThat(Forged.sealed(archive)).isEqualTo(archive);
  }

  @Test
  void anIdThatIsHereAlreadyIsRefusedAndItsClubLeftAlone() throws IOException, SQLException {
    String before = everyCount();
    Forged.restore(archive).refused(409, "already-exists");
    Forged.restore(Forged.sealed(Forged.renamed(archive, night.game())))
        .refused(409, "already-exists");
    String paysOurPlayer =
        Forged.renamed(archive)
            .replaceFirst(
                "(entry-recorded.*?debit\\W+)[0-9a-f-]{36}", "$1" + night.players().get(0));
    Forged.restore(Forged.sealed(paysOurPlayer)).refused(409, "already-exists");
    assertThat(everyCount()).isEqualTo(before);
    assertThat(night.balances()).isEqualTo("8.00 6.00 -6.00 -8.00");
  }

  @Test
  void aCutOffOrEditedArchiveIsRefusedWithItsCause() throws SQLException {
    lose();
    String before = everyCount();
    Map.of(
            archive.substring(0, archive.length() - 1),
            "cut off",
            archive.substring(0, archive.lastIndexOf("{\"line\":\"end\"")),
            "cut off",
            archive + "\n",
            "checksum",
            archive.replace("陳大文", "陳小文"),
            "checksum",
            Forged.summed(archive.replace("points\\\":64", "points\\\":65")),
            "Event 8 has been altered",
            Forged.summed(archive.replaceFirst(".*\"seq\":9,.*\n", "")),
            "Event 9 is missing",
            archive.replaceFirst("\"version\":1", "\"version\":2,\"more\":1"),
            "newer Faanbook",
            archive.substring(0, 200) + "x".repeat(Lines.LONGEST),
            "longer than",
            "Name,Team\n",
            "not a Faanbook archive")
        .forEach(
            (file, cause) ->
                assertThat(Forged.restore(file).refused(422, "bad-archive").get("detail").asText())
                    .contains(cause));
    assertThat(everyCount()).isEqualTo(before);
  }

  @Test
  void noByteCanBeChangedDroppedOrAddedUnnoticed() {
    Random random = new Random(5);
    byte[] sound = archive.getBytes(UTF_8);
    for (int trial = 0; trial < 1_500; trial++) {
      int at = trial < 300 ? sound.length - 1 - trial / 3 : random.nextInt(sound.length);
      byte[] bytes = Arrays.copyOf(sound, trial % 3 == 0 ? at : sound.length + trial % 3 - 1);
      if (trial % 3 == 1) {
        bytes[at] ^= (byte) (1 << random.nextInt(8));
      } else if (trial % 3 == 2) {
        System.arraycopy(sound, at, bytes, at + 1, sound.length - at);
        bytes[at] = ' ';
      }
      assertThatThrownBy(() -> ArchiveCheck.of(new ByteArrayInputStream(bytes)))
          .as("trial " + trial)
          .isInstanceOfSatisfying(
              Refusal.class, refusal -> assertThat(refusal.fault()).isEqualTo(Fault.BAD_ARCHIVE));
    }
  }

  @Test
  void aForgedPriceIsFoundByScoringAgain() throws IOException {
    ArchiveCheck sound = ArchiveCheck.of(new ByteArrayInputStream(archive.getBytes(UTF_8)));
    assertThat(sound.clubName()).isEqualTo("Test club");
    assertThat(sound.scored()).isEqualTo(3);
    assertThat(sound.repriced()).isEmpty();

    String forged = Forged.sealed(archive.replace("points\\\":64", "points\\\":640"));
    ArchiveCheck check = ArchiveCheck.of(new ByteArrayInputStream(forged.getBytes(UTF_8)));
    assertThat(check.repriced()).extracting(Audit.Finding::event).containsExactly(8L);
    assertThat(check.head()).isNotEqualTo(sound.head());
  }

  @Test
  void nonsenseUnderASoundChecksumIsRestoredWholeOrNotAtAll() throws IOException, SQLException {
    Random random = new Random(6);
    Set<Integer> statuses = new HashSet<>();
    for (int trial = 0; trial < Integer.getInteger("fuzz.trials", 60); trial++) {
      String forged = Forged.sealed(garbled(Forged.renamed(archive), random));
      String before = everyCount();
      Reply reply = Forged.restore(forged);
      statuses.add(reply.status());
      assertThat(reply.status()).as("trial " + trial + reply.text()).isIn(201, 409, 422);
      if (reply.status() == 201) {
        night.api().get("clubs/" + reply.id() + "/standings").ok();
        lose(reply.id());
      } else {
        assertThat(everyCount()).as("trial " + trial).isEqualTo(before);
      }
    }
    assertThat(statuses).contains(201, 422);
  }

  /** One line dropped, doubled or moved, or one value of an event replaced. */
  private static String garbled(String archive, Random random) throws IOException {
    List<String> lines = new ArrayList<>(archive.lines().toList());
    int at = 1 + random.nextInt(lines.size() - 2);
    ObjectNode line = (ObjectNode) Forged.JSON.readTree(lines.get(at));
    if (line.has("data") && random.nextInt(4) > 0) {
      String data = line.get("data").asText();
      List<MatchResult> values =
          Pattern.compile("(?<=[:,\\[])(\"[^\"]*\"|\\d+|true|false)(?!:)")
              .matcher(data)
              .results()
              .toList();
      MatchResult value = values.get(random.nextInt(values.size()));
      List<String> others =
          List.of(
              "null",
              "-1",
              "99999999999999",
              "\"\"",
              "[]",
              "\"1e999999999\"",
              "\"" + UUID.randomUUID() + "\"",
              values.get(random.nextInt(values.size())).group());
      lines.set(
          at,
          line.put(
                  "data",
                  data.substring(0, value.start())
                      + others.get(random.nextInt(others.size()))
                      + data.substring(value.end()))
              .toString());
    } else {
      String moved = random.nextBoolean() ? lines.remove(at) : lines.get(at);
      if (random.nextBoolean()) {
        lines.add(1 + random.nextInt(lines.size() - 1), moved);
      }
    }
    return String.join("\n", lines);
  }

  private void lose() throws SQLException {
    lose(night.club());
    run(
        "delete from access_key where person_id in (select id from person where name = '%1$s'); delete from person where name = '%1$s'"
            .formatted(organiser));
  }

  private void lose(String club) throws SQLException {
    run(
        "delete from access_key where club_id = '%1$s'; delete from membership where club_id = '%1$s'"
            .formatted(club));
    LostClub.lose(database, club);
  }

  private String everyCount() throws SQLException {
    return run(
        Stream.concat(
                Projections.registered().tables().stream(),
                Stream.of("person", "kept_text", "event", "log_head"))
            .map(table -> "(select count(*) from " + table + ")")
            .collect(Collectors.joining(", ", "select concat_ws(' ', ", ")")));
  }

  private String run(String sql) throws SQLException {
    try (Connection connection = database.getConnection();
        Statement statement = connection.createStatement()) {
      ResultSet rows = statement.execute(sql) ? statement.getResultSet() : null;
      return rows != null && rows.next() ? rows.getString(1) : "";
    }
  }
}
