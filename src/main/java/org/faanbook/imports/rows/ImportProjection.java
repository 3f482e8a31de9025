package org.faanbook.imports.rows;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.competition.Form;
import org.faanbook.competition.ImportEvent;
import org.faanbook.competition.ImportedHand;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Projection;
import org.faanbook.projection.ProjectionStep;
import org.faanbook.projection.StandingsUpdater;

/** Keeps the rows of imported sheets. */
@Singleton
final class ImportProjection implements Projection {

  @Override
  public String name() {
    return "imports";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("sheet_import", "imported_hands");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    if (event instanceof ImportEvent.SheetImported imported) {
      begin(step.logged(), imported);
    } else if (event instanceof ImportEvent.HandsImported imported) {
      add(step, imported);
    } else if (event instanceof ImportEvent.NightWithdrawn withdrawn) {
      withdrawNight(step, withdrawn);
    } else if (event instanceof ImportEvent.SheetUndone undone) {
      ImportRow.get(undone.sheet()).undone = true;
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    // Imports keep the ids that they were recorded under.
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // The import's own row still lists everyone whom it named.
  }

  private static void begin(LoggedEvent logged, ImportEvent.SheetImported event) {
    ImportRow sheet = new ImportRow();
    sheet.id = event.sheet();
    sheet.clubId = logged.clubId;
    sheet.seq = logged.seq;
    sheet.kind = event.kind();
    sheet.digest = event.digest();
    sheet.players = event.players();
    sheet.joined = event.joined();
    sheet.recordedAt = logged.recordedAt;
    sheet.persist();
  }

  private static void add(ProjectionStep step, ImportEvent.HandsImported event) {
    LoggedEvent logged = step.logged();
    CompetitionRow night = CompetitionRow.get(event.competition());

    ImportRow sheet = ImportRow.get(event.sheet());
    sheet.hands += event.hands().size();
    sheet.firstDay =
        sheet.firstDay == null || night.date.isBefore(sheet.firstDay) ? night.date : sheet.firstDay;
    sheet.lastDay =
        sheet.lastDay == null || night.date.isAfter(sheet.lastDay) ? night.date : sheet.lastDay;

    ImportedHandsRow run = new ImportedHandsRow();
    run.clubId = logged.clubId;
    run.seq = logged.seq;
    run.sheetId = sheet.id;
    run.competitionId = night.id;
    run.handsJson = StoredJson.write(event.hands());
    run.persist();

    Map<UUID, Form> forms = new TreeMap<>();
    ImportedHand.addTo(forms, event.hands(), logged.clubId);
    post(step, night, forms, event.playedAt());
  }

  private static void withdrawNight(ProjectionStep step, ImportEvent.NightWithdrawn event) {
    CompetitionRow night = CompetitionRow.get(event.competition());
    Map<UUID, Form> forms = new TreeMap<>();
    ImportedHandsRow.forEach(night.id, hands -> ImportedHand.addTo(forms, hands, step.club()));
    forms.replaceAll((account, form) -> form.reversed());
    post(step, night, forms, event.playedAt());

    ImportedHandsRow.delete("competitionId", night.id);
  }

  private static void post(
      ProjectionStep step, CompetitionRow night, Map<UUID, Form> forms, Instant playedAt) {
    StandingsUpdater standings = step.standings(night);
    forms.forEach((account, form) -> standings.adjust(account, form, playedAt));
  }
}
