package org.faanbook.books.web;

import jakarta.inject.Singleton;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.projection.ClubRow;
import org.faanbook.web.Tabs;

/** The tab that leads to the books. */
@Singleton
class BooksTabs implements Tabs {
  @Override
  public List<Tab> ofClub(ClubRow club, Viewer viewer) {
    return viewer.may(Right.ORGANISE)
        ? List.of(new Tab(40, BooksPages.toBooks(club.clubId)))
        : List.of();
  }
}
