package org.faanbook.faults;

import static org.assertj.core.api.Assertions.assertThat;

import org.faanbook.testing.Api;
import org.faanbook.testing.Night;

/**
 * A player who signs up for a tournament, is entered and drops out again, without a pause. Entering
 * and dropping out each write several events, so half of either would leave a fee without an
 * entrant.
 */
final class FickleEntrant {
  private final Night club;
  private final String cup;
  private int rounds;

  /** Sends a write again under one key until it is acknowledged. */
  interface Insisting {
    void post(String path, String body) throws Exception;
  }

  FickleEntrant(Night club) {
    this.club = club;
    cup =
        "competitions/"
            + club.post(
                    "clubs/" + club.club() + "/competitions",
                    "{'name': 'Cup', 'kind': 'tournament', 'signUp': true, 'entryFee': '50'}")
                .id();
  }

  /** Drops out, signs up and is entered. */
  void changeMind(Insisting service) throws Exception {
    String answer = "{'player': '" + club.players().get(0) + "', 'coming': %s}";
    service.post(cup + "/sign-ups", answer.formatted(false));
    service.post(cup + "/sign-ups", answer.formatted(true));
    service.post(cup + "/sign-ups/admit", "{}");
    rounds++;
  }

  void check(Api api) {
    Night now = club.as(api);
    assertThat(api.get(cup + "/entrants").ok().findValuesAsText("player"))
        .containsExactly(club.players().get(0));
    assertThat(now.balances()).as("one fee stands").isEqualTo("-50.00 0.00 0.00 0.00");
    assertThat(now.events())
        .filteredOn(event -> event.get("type").asText().equals("sign-up-admitted"))
        .hasSize(rounds);
  }
}
