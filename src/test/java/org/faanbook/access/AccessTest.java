package org.faanbook.access;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AccessTest {
  @Test
  void onlyPublicClubsAreListed() {
    String listed = club("public");
    String unlisted = club("link");
    String hidden = club("private");

    assertThat(Api.anyone().get("clubs").text()).contains(listed).doesNotContain(unlisted, hidden);
    assertThat(Api.anyone().get("/").text()).contains(listed).doesNotContain(unlisted, hidden);
  }

  @Test
  void theStakeIsForOrganisers() {
    Night night = Night.under("'hkma'").anotherCompetition("'rules': 'hkma', 'stake': '7.654'");

    assertThat(night.api().get("competitions/" + night.competition()).ok().get("stake").textValue())
        .isEqualTo("7.654");
    for (String path :
        List.of(
            "competitions/" + night.competition(),
            "clubs/" + night.club() + "/competitions",
            "/competitions/" + night.competition())) {
      assertThat(Api.anyone().get(path).expect(200).text()).doesNotContain("7.654");
    }
  }

  private static String club(String visibility) {
    return Api.administrator()
        .post("clubs", "{'name': 'A', 'visibility': '" + visibility + "'}")
        .id();
  }
}
