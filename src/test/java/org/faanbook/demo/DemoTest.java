package org.faanbook.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.UUID;
import org.faanbook.testing.Api;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DemoTest {
  @Inject DemoClub demo;
  @Inject DemoLinks links;

  @Test
  void aVisitorWhoTriesItAsAMemberHasATableALeaguePlaceAndANightToComplete() {
    UUID club = demo.ensure();
    String earlier = links.member(club).orElseThrow();
    Visitor phone = new Visitor();
    phone.open(links.member(club).orElseThrow()).expect(303);

    assertThat(phone.open("/clubs/" + club + "/me").page().text())
        .contains(
            "Mei",
            "Round 3 · Table",
            "三缺一",
            "Full: 8 coming, 1 waiting",
            "in the league",
            "Best hands");
    assertThat(new Visitor().open(earlier).status()).as("the last start's link").isEqualTo(404);
  }

  @Test
  void theTableLinkLeadsToSittingDownAtTableOne() {
    UUID club = demo.ensure();
    String secret = links.table(club).orElseThrow().replace("/link/", "");
    assertThat(Api.anyone().get("table-links/" + secret).ok().get("page").asText())
        .isEqualTo("/clubs/" + club + "/tables/1");
  }
}
