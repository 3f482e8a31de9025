package org.faanbook.imports.rows;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.HashMap;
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
import org.faanbook.projection.BulkStandings;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Projection;
import org.faanbook.projection.ProjectionStep;

/** Keeps the rows of imported sheets. */
@Singleton
final class ImportProjection implements Projection {

  @Override
  public String name() {
    return "imports";
  }

  @Override
  public int version() {
    return 2;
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
    } else if (event instanceof ImportEvent.SheetRead read) {
      remember(read);
    } else if (event instanceof ImportEvent.HandsImported imported) {
      add(step, imported);
    } else if (event instanceof ImportEvent.NightWithdrawn withdrawn) {
      withdrawNight(step, withdrawn);
    } else if (event instanceof ImportEvent.SheetUndone undone) {
      undo(ImportRow.get(undone.sheet()));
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
    sheet.series = event.sheet();
    sheet.clubId = logged.clubId;
    sheet.seq = logged.seq;
    sheet.kind = event.kind();
    sheet.digest = event.digest();
    sheet.players = event.players();
    sheet.joined = event.joined();
    sheet.recordedAt = logged.recordedAt;
    sheet.persist();
  }

  private static void remember(ImportEvent.SheetRead event) {
    ImportRow sheet = ImportRow.get(event.sheet());
    sheet.series = event.series();
    sheet.opening = event.opening();
    sheet.undated = event.undated();
    sheet.optionsJson = StoredJson.write(new ImportRow.Options(new TreeMap<>(event.options())));
    sheet.spellingsJson = StoredJson.write(event.spellings());
  }

  private static void add(ProjectionStep step, ImportEvent.HandsImported event) {
    CompetitionRow night = CompetitionRow.get(event.competition());
    LocalDate date = requireNonNullElse(event.date(), night.date);
    ImportRow sheet = ImportRow.get(event.sheet());
    sheet.hands += event.hands().size();
    sheet.firstDay =
        sheet.firstDay == null || date.isBefore(sheet.firstDay) ? date : sheet.firstDay;
    sheet.lastDay = sheet.lastDay == null || date.isAfter(sheet.lastDay) ? date : sheet.lastDay;
    ImportedHandsRow.add(step.logged(), event, date);
    Map<UUID, Form> forms = new HashMap<>();
    ImportedHand.addTo(forms, event.hands(), step.club());
    if (event.batches() == 1) {
      BulkStandings.post(step, night.id, forms, event.playedAt());
    } else {
      BulkStandings.postLater(step, night.id, forms, event.playedAt());
      if (event.batch() == event.batches()) {
        BulkStandings.catchUp(step, night.id, event.batches());
      }
    }
  }

  private static void withdrawNight(ProjectionStep step, ImportEvent.NightWithdrawn event) {
    Map<UUID, Form> before = new HashMap<>();
    Map<UUID, Form> change = new HashMap<>();
    GameStarts games = new GameStarts(PlayerRow::accountOf);
    ImportedHandsRow.forEach(
        event.competition(),
        run -> {
          if (run.sheetId.equals(event.sheet())) {
            List<ImportedHand> hands = run.hands();
            ImportedHand.addTo(before, hands, step.club());
            if (event.handsLeft() > 0) {
              games.withdraw(hands);
            }
            run.remove();
          }
        });
    if (event.handsLeft() > 0) {
      ImportedHandsRow.forEach(
          event.competition(),
          run -> {
            List<ImportedHand> were = run.hands();
            List<ImportedHand> are = games.keep(were);
            if (!are.equals(were)) {
              ImportedHand.addTo(before, were, step.club());
              ImportedHand.addTo(change, are, step.club());
              run.replaceHands(are);
            }
          });
    }
    before.forEach((account, form) -> change.merge(account, form.reversed(), Form::plus));
    BulkStandings.post(step, event.competition(), change, event.playedAt());
  }

  private static void undo(ImportRow sheet) {
    sheet.undone = true;
    if (sheet.kind == ImportEvent.SheetKind.SCORES) {
      ImportRow.<ImportRow>list(
              "clubId = ?1 and kind = ?2 and seq > ?3", sheet.clubId, sheet.kind, sheet.seq)
          .forEach(later -> later.partial = true);
    }
  }
}
