package org.faanbook.projection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.game.GameEvent;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.LoggedEvent;
import org.jspecify.annotations.Nullable;

/**
 * One event on its way through the projections, with what the earlier ones pass on to the later
 * ones.
 */
public final class ProjectionStep {
  private final LoggedEvent logged;
  private final Event event;
  private final NewRows rows;
  private final List<CountedHand> countedHands = new ArrayList<>();
  private @Nullable StandingsUpdater standings;

  /**
   * A hand that began or ceased to count.
   *
   * @param sign 1 if it counts from this event on, and -1 if it no longer does
   */
  public record CountedHand(PlayedHand hand, int sign) {}

  ProjectionStep(LoggedEvent logged, Event event, NewRows rows) {
    this.logged = logged;
    this.event = event;
    this.rows = rows;
  }

  public LoggedEvent logged() {
    return logged;
  }

  public Event event() {
    return event;
  }

  public UUID club() {
    return logged.clubId;
  }

  /** What the event did to hands. A corrected hand is here twice: as it was, and as it is. */
  public List<CountedHand> countedHands() {
    return Collections.unmodifiableList(countedHands);
  }

  /** The one way for a projection to move points. An event moves them in a single competition. */
  public StandingsUpdater standings(CompetitionRow competition) {
    if (standings == null) {
      standings = new StandingsUpdater(this, competition);
    }
    return standings;
  }

  NewRows rows() {
    return rows;
  }

  void count(PlayedHand hand, int sign) {
    countedHands.add(new CountedHand(hand, sign));
  }

  void finish() {
    if (standings != null) {
      standings.finish();
    }
  }

  /**
   * Whether a projection should add to rows of these types with one statement, and not load them.
   * That is quicker for a hand outside a rebuild, and safe unless one is loaded already and would
   * overwrite the sum.
   */
  public boolean addsInDatabase(Class<?>... types) {
    return event instanceof GameEvent.HandRecorded
        && rows == NewRows.ONE_BY_ONE
        && !Sql.hasLoaded(types);
  }
}
