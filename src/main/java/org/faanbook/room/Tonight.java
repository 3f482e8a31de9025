package org.faanbook.room;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.NightHours;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.text.Message;

/**
 * What is on in a club's room.
 *
 * @param nights those that are on; a new game belongs to the first
 * @param tournament whether a tournament is being played today
 */
record Tonight(List<CompetitionRow> nights, boolean tournament) {
  static Tonight in(UUID club, Instant now) {
    return new Tonight(
        NightHours.on(club, now),
        CompetitionRow.count(
                "clubId = ?1 and kind = ?2 and date = ?3 and voidedText is null and sealHash is null",
                club,
                CompetitionKind.TOURNAMENT,
                NightHours.eveningOf(now, ClubRow.get(club).timeZone))
            > 0);
  }

  /**
   * Says why a table cannot start a game, if it cannot. No table opens a night beside a tournament,
   * because a player who scanned the wrong code would log the round there.
   */
  Optional<Message> obstacle(boolean mayOpenNight) {
    if (!nights.isEmpty()) {
      return Optional.empty();
    }
    if (tournament) {
      return Optional.of(Message.of("room.tournament-today"));
    }
    return mayOpenNight ? Optional.empty() : Optional.of(Message.of("room.no-night"));
  }
}
