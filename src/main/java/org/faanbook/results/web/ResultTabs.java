package org.faanbook.results.web;

import jakarta.inject.Singleton;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.web.Tabs;

/** The tabs that lead to standings, players and results. */
@Singleton
class ResultTabs implements Tabs {
  @Override
  public List<Tab> ofClub(ClubRow club, Viewer viewer) {
    String path = PagePath.club(club.clubId);
    return List.of(
        Tab.at(10, "competition.standings", path), Tab.at(20, "club.players", path + "/players"));
  }

  @Override
  public List<Tab> ofCompetition(CompetitionRow competition, Viewer viewer) {
    Tab standings = Tab.at(10, "competition.standings", PagePath.competition(competition.id));
    return competition.kind == CompetitionKind.NIGHT
        ? List.of(standings, Tab.at(20, "competition.results", PagePath.results(competition.id)))
        : List.of(standings);
  }

  @Override
  public List<Tab> ofGame(GameRow game, Viewer viewer) {
    return viewer.may(Right.SCORE)
        ? List.of(Tab.at(10, "game.sheet", PagePath.game(game.id)))
        : List.of();
  }
}
