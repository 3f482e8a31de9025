package org.faanbook.release;

import org.faanbook.testing.Night;

/** The events of announcing a night and signing up for it. */
final class SigningUpOnce {
  private SigningUpOnce() {}

  /** The series is ended, because a release's answers must not depend on the day they are read. */
  static void happen(Night night) {
    String first =
        night
            .post(
                "clubs/" + night.club() + "/competitions",
                "{'name': 'Weekly', 'date': '2999-01-04', 'startsAt': '19:30', 'venue': 'Upstairs', 'notes': 'Bring tea', 'places': 4, 'signUp': true, 'weekly': true}")
            .id();
    String next =
        "competitions/"
            + night
                .post("competitions/" + first + "/skip", "{'reason': 'A holiday'}")
                .ok()
                .get("id")
                .asText();
    night.post(next + "/amend", "{'reason': 'The last', 'weekly': false}").ok();
    night.post(next + "/sign-ups", "{'coming': true, 'player': 'A'}").ok();
    night.post(next + "/sign-ups/admit", "{}").ok();
  }
}
