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
 * The result of checking an intact archive, which needs no server.
 *
 * @param head the log's fingerprint
 * @param scored how many hands were scored again, those in corrections included
 * @param repriced the hands that would be priced differently today
 */
public record ArchiveCheck(
    String clubName, long events, String head, long scored, List<Audit.Finding> repriced) {
  /** Refuses an archive that is cut off or edited. */
  public static ArchiveCheck of(InputStream archive) throws IOException {
    Checker checker = new Checker();
    Line.Opening opening = ArchiveReader.read(archive, checker);
    return new ArchiveCheck(
        checker.clubName,
        opening.events(),
        opening.head(),
        checker.rescorer.scored(),
        checker.rescorer.differences());
  }

  private static final class Checker implements ArchiveReader.Contents {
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
