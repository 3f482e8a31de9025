package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.faanbook.game.Entry;
import org.faanbook.game.Expected;
import org.faanbook.journal.Author;
import org.faanbook.journal.StoredJson;
import org.faanbook.scoring.Claim;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SeatingTheNightTest {
  @Inject Competitions competitions;
  @Inject Games games;

  private final Night night =
      Night.start(
          Api.administrator(), "'rules': 'hkma'", "link", "Mei", "José", "陳大文", "Peter", "Wing");
  private final String game = "games/" + night.game();

  @Test
  void theDrawAvoidsRepeatsAndWhoeverSatOutSitsNext() {
    String guests =
        IntStream.range(0, 17)
            .mapToObj(guest -> "'Guest " + guest + "'")
            .collect(Collectors.joining(","));
    String tonight =
        "competitions/"
            + night
                .post(
                    "clubs/" + night.club() + "/competitions",
                    "{'name': 'Big night', 'guests': [" + guests + "]}")
                .id();
    List<Set<String>> pairs = new ArrayList<>();
    List<String> satOut = new ArrayList<>();

    for (int sitting = 0; sitting < 2; sitting++) {
      JsonNode tables = night.post(tonight + "/draw", "{}").ok().get("games");
      assertThat(tables).hasSize(4);
      night.post(tonight + "/draw", "{}").refused(409, "too-few-waiting");
      satOut.add(night.api().get(tonight + "/floor").ok().at("/waiting/0").asText());
      for (JsonNode table : tables) {
        table
            .get("seats")
            .forEach(
                one ->
                    table
                        .get("seats")
                        .forEach(
                            other -> {
                              if (one.asText().compareTo(other.asText()) < 0) {
                                pairs.add(Set.of(one.asText(), other.asText()));
                              }
                            }));
        night.post("games/" + table.get("id").asText() + "/finish", "").ok();
      }
    }

    assertThat(pairs).hasSize(48).doesNotHaveDuplicates();
    assertThat(satOut).doesNotHaveDuplicates();
  }

  @Test
  void sameAsLastTimeKeepsTheRulesAndStakeAndAReturningGuestIsTheSamePlayer() {
    String last =
        night
            .anotherCompetition("'rules': {'base': 'wikipedia', 'minimum': 1}, 'stake': '0.2'")
            .competition();

    JsonNode tonight =
        night
            .post(
                "clubs/" + night.club() + "/competitions",
                "{'name': 'Again', 'sameAs': '"
                    + last
                    + "', 'present': ['A'], 'guests': ['Wing', 'Mei']}")
            .created();

    assertThat(tonight.at("/rules/minimum").asInt()).isEqualTo(1);
    assertThat(tonight.get("stake").asText()).isEqualTo("0.2");
    JsonNode present =
        night
            .api()
            .get("competitions/" + tonight.get("id").asText() + "/floor")
            .ok()
            .get("present");
    assertThat(present)
        .extracting(JsonNode::asText)
        .hasSize(3)
        .contains(night.players().get(0), night.players().get(4));
  }

  @Test
  void earlierHandsStayWithWhoeverLeftTheChairAlsoAfterARebuild() {
    night.play(win('B', 'C', 3));
    night.post(game + "/chairs", "{'leaving': 'B', 'taking': 'A'}").refused(422, "bad-value");
    night.post(game + "/chairs", "{'leaving': 'B', 'taking': 'E'}").ok();
    night.log(win('B', 'C', 3)).refused(422, "not-at-table");
    night.play(win('E', 'A', 4));
    night.correct(1, "'replacement': " + win('B', 'D', 3)).created();
    night.rebuild();

    assertThat(night.standings()).isEqualTo("-64 32 0 -32 64");
    assertThat(night.deals()).isEqualTo("east:A east:E east:E");
  }

  @Test
  void aDealSetByHandOutlastsAnUndoAndAReplayOfEarlierHands() {
    night.play(win('B', 'C', 3));
    night.post(game + "/deal", "{'roundWind': 'west', 'dealer': 'D'}").ok();
    night.play(win('A', 'B', 3));
    night.correct(2, "'void': true").created();
    assertThat(night.deals()).isEqualTo("east:A west:D");

    night.play(win('A', 'B', 3));
    night.correct(1, "'laterHands': 'replay', 'replacement': " + win('A', 'C', 3)).created();

    assertThat(night.deals()).isEqualTo("east:A west:D north:A");
  }

  @Test
  void twoWhoSatInEachOthersSeatsAreOneCorrectionWithAPreview() {
    night.play(win('B', 'C', 3), win('A', 'B', 4), win('D', 'A', 3));
    String swap = "{'reason': 'Wrong seats', 'first': 'B', 'second': 'D'}";

    JsonNode preview = night.post(game + "/seat-swaps?preview=true", swap).ok();
    assertThat(night.byPlayer(preview.get("changes"))).isEqualTo("0 64 0 -64");
    assertThat(preview.get("hands")).hasSize(3);
    assertThat(night.totals()).isEqualTo("32 -32 -32 32");

    int before = night.events().size();
    night.post(game + "/seat-swaps", swap).created();
    assertThat(night.events()).hasSize(before + 1);
    assertThat(night.standings()).isEqualTo("32 32 -32 -32");
    assertThat(night.deals()).isEqualTo("east:A east:D east:C east:B");
  }

  @Test
  void swappedSeatsLoggedByNameKeepTheirResultsAndGetOtherWinds() {
    night.play(win('B', 'C', 3), win('B', 'A', 3));

    night
        .post(
            game + "/seat-swaps",
            "{'reason': 'Wrong seats', 'first': 'B', 'second': 'D', 'loggedBy': 'name'}")
        .created();

    assertThat(night.totals()).isEqualTo("-32 64 -32 0");
    assertThat(night.deals()).isEqualTo("east:A east:D east:C");
  }

  @Test
  void aGameEndedAfterMidnightBelongsToTheEveningOnWhichItBegan() {
    UUID club = UUID.fromString(night.club());
    night.post("clubs/" + club + "/settings", "{'timeZone': 'Asia/Hong_Kong'}").ok();
    Author evening = new Author("test", () -> Instant.parse("2026-03-13T23:00:00+08:00"));
    Author closing = new Author("test", () -> Instant.parse("2026-03-14T00:30:00+08:00"));
    List<UUID> four = night.players().stream().limit(4).map(UUID::fromString).toList();
    UUID friday =
        competitions.create(
            club,
            StoredJson.read("{\"name\": \"Late\"}", Competitions.NewCompetition.class),
            evening);
    UUID late = games.start(friday, four, evening);
    for (int hand = 0; hand < 9; hand++) {
      games.record(
          late,
          new Entry.Win(four.get(0), four.get(1), null, new Claim.Counted(3, false)),
          Expected.ANYTHING,
          closing);
    }
    games.finish(late, closing);

    assertThat(night.column("clubs/" + club + "/standings?from=2026-03-13&to=2026-03-13", "points"))
        .isEqualTo("288 -288 0 0");
    assertThat(night.column("clubs/" + club + "/standings?from=2026-03-14&to=2026-03-14", "points"))
        .isEmpty();
  }
}
