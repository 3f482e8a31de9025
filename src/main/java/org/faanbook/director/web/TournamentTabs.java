package org.faanbook.director.web;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.web.Tabs;

/** The tabs of a tournament. */
@Singleton
class TournamentTabs implements Tabs {
  @Override
  public List<Tab> ofCompetition(CompetitionRow competition, Viewer viewer) {
    if (competition.kind != CompetitionKind.TOURNAMENT) {
      return List.of();
    }
    String path = PagePath.competition(competition.id);
    boolean organiser = viewer.may(Right.ORGANISE);
    List<Tab> tabs = new ArrayList<>(List.of(Tab.at(20, "seats.title", path + "/seats")));
    if (organiser || competition.hiddenFromRound == null) {
      Collections.addAll(
          tabs,
          Tab.at(60, "grid.title", path + "/grid"),
          Tab.at(70, "penalty.rulings", path + "/rulings"));
    }
    if (organiser) {
      Collections.addAll(
          tabs,
          Tab.at(30, "entrants.title", path + "/entrants"),
          Tab.at(40, "round.all", path + "/rounds"),
          Tab.at(80, "tournament.format", path + "/format"));
    }
    return tabs;
  }
}
