package org.faanbook.hosting;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.admin.Audit;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Message;

/**
 * A verification as the administrator's page shows it.
 *
 * @param failed whether it stopped before it had a result
 */
public record VerificationModel(
    ZonedDateTime startedAt,
    long events,
    long checked,
    boolean running,
    boolean failed,
    List<FindingModel> findings,
    List<FindingModel> repriced) {
  /**
   * What is wrong with one club.
   *
   * @param rebuildable whether its log is sound, so that a rebuild would put it right
   */
  public record FindingModel(UUID club, String name, Message detail, boolean rebuildable) {}

  static VerificationModel of(Verifications.Run run) {
    boolean running = !run.result().isDone();
    Audit audit = running ? null : run.result().exceptionally(failure -> null).join();
    return new VerificationModel(
        run.startedAt().atZone(ZoneId.systemDefault()),
        run.events(),
        Math.min(run.checked().get(), run.events()),
        running,
        !running && audit == null,
        audit == null ? List.of() : firstOfEachClub(audit.findings()),
        audit == null ? List.of() : firstOfEachClub(audit.repriced()));
  }

  private static List<FindingModel> firstOfEachClub(List<Audit.Finding> findings) {
    Map<UUID, FindingModel> first = new LinkedHashMap<>();
    findings.forEach(finding -> first.computeIfAbsent(finding.club(), club -> model(finding)));
    return List.copyOf(first.values());
  }

  private static FindingModel model(Audit.Finding finding) {
    UUID club = finding.club();
    String name =
        ClubRow.<ClubRow>findByIdOptional(club).map(row -> row.name).orElse(club.toString());
    boolean rebuildable = finding.event() == null;
    return new FindingModel(
        club,
        name,
        rebuildable ? Message.of("hosting.figures-differ") : finding.detail(),
        rebuildable);
  }
}
