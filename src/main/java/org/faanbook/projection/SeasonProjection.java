package org.faanbook.projection;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Event;
import org.faanbook.competition.SeasonAmended;
import org.faanbook.journal.KeptText;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;

/** Keeps a club's seasons. Their tables are worked out when they are read. */
@Singleton
final class SeasonProjection implements Projection {
  @Override
  public String name() {
    return "seasons";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("season");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    if (event instanceof ClubEvent.SeasonAdded added) {
      addSeason(step.logged(), added);
    } else if (event instanceof SeasonAmended amended) {
      SeasonRow season = SeasonRow.get(amended.season());
      season.name = KeptText.read(amended.nameText());
      season.firstDay = amended.from();
      season.lastDay = amended.to();
      season.rulesJson = StoredJson.write(amended.rules());
    } else if (event instanceof ClubEvent.SeasonRemoved removed) {
      SeasonRow.get(removed.season()).delete();
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    // A season's row names no player.
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // A season's row names no player.
  }

  private static void addSeason(LoggedEvent logged, ClubEvent.SeasonAdded event) {
    SeasonRow season = new SeasonRow();
    season.id = event.season();
    season.clubId = logged.clubId;
    season.name = KeptText.read(event.nameText());
    season.firstDay = event.from();
    season.lastDay = event.to();
    season.persist();
  }
}
