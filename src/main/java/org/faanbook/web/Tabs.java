package org.faanbook.web;

import java.util.List;
import org.faanbook.access.Viewer;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;

/**
 * Implement this as a CDI bean to add a feature's tabs to the pages of a club, a competition or a
 * game.
 */
public interface Tabs {
  /**
   * Tabs are shown in order of position. Those that exist count in tens, to leave room between
   * them. Those that do not fit across a phone go into a menu, so the rarely used come last.
   */
  record Tab(int position, Link link) {
    public static Tab at(int position, String labelKey, String path) {
      return new Tab(position, Link.of(labelKey, path));
    }
  }

  default List<Tab> ofClub(ClubRow club, Viewer viewer) {
    return List.of();
  }

  default List<Tab> ofCompetition(CompetitionRow competition, Viewer viewer) {
    return List.of();
  }

  default List<Tab> ofGame(GameRow game, Viewer viewer) {
    return List.of();
  }
}
