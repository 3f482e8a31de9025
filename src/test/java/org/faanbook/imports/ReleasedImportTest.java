package org.faanbook.imports;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

/** An import that release 0.1.0 recorded is still known, grown and undone. */
@QuarkusTest
class ReleasedImportTest {
  private static final Path ARCHIVE = Path.of("src/test/resources/releases/0.1.0/club.archive");
  private static final String IMPORT = "9b5f6e44-5a2d-4c93-9a4a-7656b9cacbc4";
  private static final String NIGHT = "competitions/9629dee8-f807-4b4c-ae9a-584c18d38689";
  private static final String SHEET = "Date,Mei,José,Peter,Wing\n2025-02-07,32,-32,0,0\n";

  private final Api api = Api.administrator();

  @Test
  void itsSheetComesAgain() throws IOException {
    String club = api.send("POST", "archives", Files.readAllBytes(ARCHIVE)).id();
    String scores = "clubs/" + club + "/imports/scores";
    String grown = SHEET + "2025-02-07,0,0,64,-64\n";

    assertThat(api.post(scores, SHEET).ok().get("id").asText()).isEqualTo(IMPORT);
    assertThat(api.post(scores, grown).created().get("added").asInt()).isEqualTo(1);
    assertThat(standings("points")).containsExactly("64", "32", "-32", "-64");
    assertThat(standings("games")).containsOnly("1");

    api.post("imports/" + IMPORT + "/undo", "").ok();
    assertThat(standings("points")).containsExactly("64", "0", "0", "-64");
    assertThat(standings("games")).containsOnly("1");
    assertThat(api.post(scores, grown).created().get("added").asInt()).isEqualTo(1);
    assertThat(standings("points")).containsExactly("64", "32", "-32", "-64");
    assertThat(standings("games")).containsOnly("1");
    new Night(api, club, "", "", List.of()).verify();
  }

  private List<String> standings(String field) {
    return api.get(NIGHT + "/standings").ok().get("rows").findValuesAsText(field);
  }
}
