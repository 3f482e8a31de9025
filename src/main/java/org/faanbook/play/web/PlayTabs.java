package org.faanbook.play.web;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.web.Tabs;

/** The tabs with which a night and its games are run. */
@Singleton
class PlayTabs implements Tabs {
  @Override
  public List<Tab> ofCompetition(CompetitionRow competition, Viewer viewer) {
    if (!viewer.may(Right.ORGANISE)) {
      return List.of();
    }
    String path = PagePath.competition(competition.id);
    Tab amend = Tab.at(200, "amend.title", path + "/amend");
    return competition.kind == CompetitionKind.NIGHT && !competition.voided()
        ? List.of(Tab.at(30, "desk.title", path + "/desk"), amend)
        : List.of(amend);
  }

  @Override
  public List<Tab> ofGame(GameRow game, Viewer viewer) {
    String path = PagePath.game(game.id);
    List<Tab> tabs = new ArrayList<>();
    if (viewer.may(Right.SCORE)) {
      tabs.add(Tab.at(20, "game.log", path + "/table"));
    }
    if (viewer.may(Right.RUN_TABLE)) {
      tabs.add(Tab.at(30, "manage.title", path + "/manage"));
    }
    return tabs;
  }
}
