package org.faanbook.release;

import com.fasterxml.jackson.databind.JsonNode;
import org.faanbook.testing.Night;

/**
 * The steps of {@link EverythingOnce} in which members question hands and settle with each other.
 */
final class SettlingOnce {
  private SettlingOnce() {}

  /** The night's first four players must be seated, and none of them erased. */
  static void happen(Night night) {
    String club = "clubs/" + night.club();
    String hand = night.state().at("/hands/0/id").asText();
    Night first = member(night, night.players().get(0));
    String dispute =
        first.post("hands/" + hand + "/disputes", "{'reason': 'It was four faan'}").id();
    night
        .post("disputes/" + dispute + "/decide", "{'outcome': 'dismissed', 'ruling': 'Three'}")
        .ok();
    first.post("players/" + night.players().get(0) + "/pay-by", "{'payBy': 'Cash'}").ok();

    JsonNode due = night.api().get(club + "/settlement?keepIssued=true").ok().at("/transfers/0");
    Night payer = member(night, due.get("from").asText());
    String claim =
        payer
            .post(club + "/payment-claims", "{'to': " + due.get("to") + ", 'amount': '0.01'}")
            .id();
    payer.post(club + "/payment-claims/" + claim + "/drop", "").ok();
  }

  private static Night member(Night night, String player) {
    JsonNode link = night.post("players/" + player + "/member-links", "").created();
    return night.as(night.api().bearing(link.get("token").asText()));
  }
}
