package org.faanbook.archive;

import jakarta.inject.Singleton;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.api.Problem;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;

/** Refuses an archive whose log does not continue the one here, and says where the two part. */
public final class Diverged extends Refusal {
  private static final long serialVersionUID = 1L;

  private final transient PartedLogs logs;

  /** The fields that are added to the problem. */
  @Schema
  public record PartedLogs(
      @Schema(description = "With diverged: how many events the two logs have in common.")
          long commonEvents,
      @Schema(description = "With diverged: how many events this server has.") long eventsHere,
      @Schema(description = "With diverged: how many events the archive has.") long eventsInArchive)
      implements Problem.Extension {}

  /** Puts the figures into the answer. */
  @Singleton
  static class Figures implements Problem.Extender {
    @Override
    public Optional<Problem.Extension> extend(Refusal refusal, Locale locale) {
      return refusal instanceof Diverged diverged ? Optional.of(diverged.logs) : Optional.empty();
    }
  }

  private Diverged(PartedLogs logs, Message reason) {
    super(Fault.DIVERGED, "", reason);
    this.logs = logs;
  }

  static Diverged after(long common, long here, Line.Opening archive) {
    LoggedEvent next = LoggedEvent.after(archive.club(), common, 1).get(0);
    String when =
        DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
            .format(next.recordedAt.atZone(ClubRow.get(archive.club()).timeZone));
    return new Diverged(
        new PartedLogs(common, here, archive.events()),
        common == archive.events()
            ? Message.of("lending.older", common, here - common, when)
            : Message.of(
                "lending.diverged", common, here - common, when, archive.events() - common));
  }
}
