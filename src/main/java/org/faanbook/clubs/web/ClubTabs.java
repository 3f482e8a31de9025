package org.faanbook.clubs.web;

import jakarta.inject.Singleton;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;
import org.faanbook.web.Tabs;

/** The tabs that lead to a club's rules and settings. */
@Singleton
class ClubTabs implements Tabs {
  @Override
  public List<Tab> ofClub(ClubRow club, Viewer viewer) {
    String path = PagePath.club(club.clubId);
    Tab rules = Tab.at(30, "rules.title", path + "/rules");
    return viewer.may(Right.ORGANISE)
        ? List.of(rules, Tab.at(50, "settings.title", path + "/settings"))
        : List.of(rules);
  }
}
