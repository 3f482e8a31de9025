package org.faanbook.disputes;

import jakarta.inject.Singleton;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;
import org.faanbook.web.Tabs;

/** The tab that leads to the hands that members have questioned. */
@Singleton
class DisputeTabs implements Tabs {
  @Override
  public List<Tab> ofClub(ClubRow club, Viewer viewer) {
    return viewer.may(Right.ORGANISE)
        ? List.of(Tab.at(80, "dispute.all", PagePath.club(club.clubId) + "/disputes"))
        : List.of();
  }
}
