package org.faanbook.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.faanbook.admin.Audit;
import org.faanbook.admin.Rescorer;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Event;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.text.Message;

/**
 * What a member can learn from a sound archive, with no server.
 *
 * @param scored how many hands were scored again, those in corrections included
 * @param repriced those that would come out differently today
 */
public record ArchiveCheck(
    String clubName, long events, String head, long scored, List<Audit.Finding> repriced) {
  /** Refuses an archive that is cut off or edited. */
  public static ArchiveCheck of(InputStream archive) throws IOException {
    Checking checking = new Checking();
    Line.Opening opening = ArchiveReader.read(archive, checking);
    return new ArchiveCheck(
        checking.clubName,
        opening.events(),
        opening.head(),
        checking.rescorer.scored(),
        checking.rescorer.differences());
  }

  private static final class Checking implements ArchiveReader.Contents {
    private final Rescorer rescorer = new Rescorer();
    private String latestText = "";
    private String clubName = "";

    @Override
    public void text(Line.Text text, long seq) {
      latestText = text.text();
    }

    @Override
    public void event(LoggedEvent logged, Event event) {
      if (event instanceof ClubEvent.Founded || event instanceof ClubEvent.Changed) {
        clubName = latestText.replaceAll("\\p{Cc}", " ");
      }
      try {
        rescorer.check(logged, event);
      } catch (RuntimeException senseless) {
        throw ArchiveReader.broken(Message.of("log.unreadable", logged.seq));
      }
    }
  }
}
