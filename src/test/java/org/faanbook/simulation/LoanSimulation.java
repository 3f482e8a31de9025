package org.faanbook.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;

/**
 * Lends the club, finds its writes refused, and ends the loan: by turns with its archive and
 * without. The model is told nothing, so the audit that follows proves that a loan leaves no trace.
 */
final class LoanSimulation {
  private final Night club;
  private boolean byArchive;

  LoanSimulation(Night club) {
    this.club = club;
  }

  void step() {
    String path = "clubs/" + club.club();
    long events = club.post(path + "/lend", "").ok().get("events").asLong();
    byte[] archive = club.api().get(path + "/archive").expect(200).response().asByteArray();

    List.of(
            club.log(Night.win('A', 'B', 3)),
            club.post(
                "games/" + club.game() + "/side-payments",
                "{'reason': 'x', 'points': {'A': 1, 'B': -1}}"),
            club.post(
                "competitions/" + club.competition() + "/amend", "{'reason': 'x', 'stake': '9'}"),
            club.post(path + "/payments", "{'from': 'A', 'to': 'B', 'amount': '1'}"),
            club.post(path + "/statements", "{}"))
        .forEach(write -> write.refused(409, "club-lent"));

    byArchive = !byArchive;
    Reply ended =
        byArchive
            ? club.api()
                .with("Content-Type", "application/octet-stream")
                .send("POST", "archives?update=true", archive)
            : club.post(path + "/take-back", "");
    assertThat(ended.ok().get("events").asLong()).as("the log after a loan").isEqualTo(events);
  }
}
