package org.faanbook.signups;

import jakarta.inject.Singleton;
import java.util.List;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.web.Tabs;

/** The tab that leads to a competition's announcement and sign-up list. */
@Singleton
class SignUpTabs implements Tabs {
  @Override
  public List<Tab> ofCompetition(CompetitionRow competition, Viewer viewer) {
    boolean toAnnounce =
        viewer.may(Right.ORGANISE) && competition.games == 0 && competition.importedHands == null;
    return competition.signUp || competition.weekly || competition.noteText != null || toAnnounce
        ? List.of(
            Tab.at(
                50,
                competition.signUp ? "signup.title" : "announce.title",
                PagePath.competition(competition.id) + "/sign-ups"))
        : List.of();
  }
}
