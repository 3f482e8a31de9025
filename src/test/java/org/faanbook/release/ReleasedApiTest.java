package org.faanbook.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import org.faanbook.http.MetricLabels;
import org.faanbook.testing.Api;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class ReleasedApiTest {
  @Test
  void nothingThatAReleasePromisedHasChanged() throws IOException {
    JsonNode now = Api.anyone().get("/q/openapi?format=json").ok();
    assertThat(Release.all()).isNotEmpty();
    for (Release release : Release.all()) {
      assertThat(Breaks.between(release.openApi(), now)).as(release.toString()).isEmpty();
    }
  }

  @Test
  void everyReleasedRouteKeepsItsLabelInTheMetrics() throws IOException {
    for (Release release : Release.all()) {
      assertThat(MetricLabels.all())
          .containsAll(Files.readAllLines(release.folder().resolve("metric-labels.txt")));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      /paths                                                   | /api/v1/score | {}                          | is gone
      /paths/~1api~1v1~1clubs~1{id}~1standings/get             | x-right       | "organise"                  | needs another right
      /paths/~1api~1v1~1clubs~1{id}~1events/get                | parameters    | []                          | lost a parameter
      /components/schemas/NewClub                              | required      | ["name", "currency"]        | requires another field
      /components/schemas/GameView                             | required      | []                          | may now leave a field out
      /components/schemas/NextHand                             | properties    | {}                          | lost the field dealer
      /components/schemas/Money                                | type          | "number"                    | has another type
      /components/schemas/Seating                              | enum          | ["swiss"]                   | lost a value
      /components/schemas/SetView/properties/kind              | $ref          | "#/components/schemas/Kind" | names another schema
      """)
  void aBreakPlantedOnPurposeIsFound(String where, String field, String value, String finding)
      throws IOException {
    Release release = Release.all().get(0);
    JsonNode broken = release.openApi();
    ((ObjectNode) broken.at(where)).set(field, Release.JSON.readTree(value));
    assertThat(Breaks.between(release.openApi(), broken)).anyMatch(each -> each.endsWith(finding));
  }
}
