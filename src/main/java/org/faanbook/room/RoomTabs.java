package org.faanbook.room;

import jakarta.inject.Singleton;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;
import org.faanbook.web.Tabs;

/** The tab that leads to the tables' QR codes. */
@Singleton
class RoomTabs implements Tabs {
  @Override
  public List<Tab> ofClub(ClubRow club, Viewer viewer) {
    return viewer.may(Right.ORGANISE)
        ? List.of(Tab.at(70, "room.stickers", PagePath.club(club.clubId) + "/stickers"))
        : List.of();
  }
}
