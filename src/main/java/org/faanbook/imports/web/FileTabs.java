package org.faanbook.imports.web;

import jakarta.inject.Singleton;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;
import org.faanbook.web.Tabs;

/** The tab that leads to imports and the archive. */
@Singleton
class FileTabs implements Tabs {
  @Override
  public List<Tab> ofClub(ClubRow club, Viewer viewer) {
    return viewer.may(Right.ORGANISE)
        ? List.of(Tab.at(90, "club.files", PagePath.files(club.clubId)))
        : List.of();
  }
}
