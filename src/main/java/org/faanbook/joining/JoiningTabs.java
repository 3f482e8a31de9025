package org.faanbook.joining;

import jakarta.inject.Singleton;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;
import org.faanbook.web.Tabs;

/** The tab that leads to members' links and requests to join. */
@Singleton
class JoiningTabs implements Tabs {
  @Override
  public List<Tab> ofClub(ClubRow club, Viewer viewer) {
    return viewer.may(Right.ORGANISE)
        ? List.of(Tab.at(60, "joining.title", PagePath.club(club.clubId) + "/member-links"))
        : List.of();
  }
}
