package org.faanbook.clubs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.junit.jupiter.api.Test;

@QuarkusTest
class NamesakesTest {
  private final Night night =
      Night.start(Api.administrator(), "'rules': 'hkma'", "link", "Alice", "Bo", "Cat", "Dan");
  private final String club = "clubs/" + night.club();

  @Test
  void aNameInAnyCaseOrWidthIsAskedAboutOnlyIfTheRequestWantsThat() {
    JsonNode problem = add("ＡＬＩＣＥ", "").refused(409, "same-name");
    assertThat(problem.at("/sameName/players/0/id").asText()).isEqualTo(night.players().get(0));

    assertThat(add("alice", "{'name': 'alice', 'same': true, 'player': 'A'}").id())
        .isEqualTo(night.players().get(0));
    add("alice", "{'name': 'alice', 'same': true, 'player': 'B'}").refused(422, "unknown-player");
    add("alice", "{'name': 'alice', 'same': false}").created();
    night.post(club + "/players", "{'name': 'Alice'}").created();
    add("Eve", "").created();
    add("Alice (3)", "").refused(409, "same-name");

    assertThat(night.api().get("/" + club + "/players").page().select(".chips a").eachText())
        .containsExactlyInAnyOrder(
            "Alice (1)", "alice (2)", "Alice (3)", "Bo", "Cat", "Dan", "Eve");
  }

  @Test
  void namesakesAreNumberedOnPagesAndInExportsUntilTheyAreMerged() {
    String other = night.post(club + "/players", "{'name': 'Alice'}").id();
    night.play(win('A', 'B', 3));

    for (String path : List.of("/" + club, "/games/" + night.game(), club + "/settlement.csv")) {
      assertThat(night.api().get(path).expect(200).text()).as(path).contains("Alice (1)");
    }
    for (String path : List.of("/standings", "/balances", "/players")) {
      assertThat(night.api().get(club + path).text())
          .contains("\"Alice\"")
          .doesNotContain("Alice (");
    }
    String page = "/players/" + other + "/merge?into=" + night.players().get(0);
    assertThat(night.api().get(page).page().select("#merge button").text())
        .isEqualTo("Merge Alice (2) into Alice (1)");
    night.post("players/" + other + "/merge", "{'into': 'A'}").ok();

    assertThat(night.api().get("/" + club).text()).contains("Alice").doesNotContain("Alice (");
    assertThat(night.api().get(page).page().select("#merge")).isEmpty();
    night.verify();
  }

  @Test
  void twoWhoSharedAnImportedTableAreMergedOnlyOnceTheImportIsUndone() {
    String eve = night.post(club + "/players", "{'name': 'Eve'}").id();
    byte[] sheet = "Date,Alice,Eve,Cat,Dan\n2026-03-13,32,-32,0,0\n".getBytes(UTF_8);
    String imported = night.api().send("POST", club + "/imports/scores", sheet).id();

    night.post("players/" + eve + "/merge", "{'into': 'A'}").refused(422, "shared-a-table");
    assertThat(
            night
                .api()
                .get("/players/" + eve + "/merge?into=" + night.players().get(0))
                .page()
                .select(".problem")
                .text())
        .contains("shared a table");
    night.post("imports/" + imported + "/undo", "").ok();
    night.post("players/" + eve + "/merge", "{'into': 'A'}").ok();
  }

  @Test
  void aGuestTypedTwiceInOneRequestIsAskedAboutToo() {
    String path = "competitions/" + night.competition() + "/attendance";
    String twice = "{'guests': ['Eve', 'Eve'], 'sameNames': [%s]}";

    JsonNode problem = night.post(path, twice.formatted("")).refused(409, "same-name");
    assertThat(problem.at("/sameName/players/0").has("id")).isFalse();
    night.post(path, twice.formatted("{'name': 'Eve', 'same': true}")).ok();

    assertThat(night.api().get(club + "/players").ok().findValuesAsText("name"))
        .containsOnlyOnce("Eve");
  }

  private Reply add(String name, String answers) {
    return night.post(
        club + "/players", "{'name': '" + name + "', 'sameNames': [" + answers + "]}");
  }
}
