package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.faanbook.access.AccessKey;
import org.faanbook.app.ClubWriter;
import org.faanbook.competition.ImportEvent;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.imports.rows.UsedPlayerRow;
import org.faanbook.journal.Author;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Sql;
import org.faanbook.text.Fault;

/** Takes an import back. The log keeps both it and its undoing. */
public final class ImportUndo {

  /** Flushes are rare for the same reason as in {@link ScoreImport}. */
  private static final int NIGHTS_PER_FLUSH = 400;

  private ImportUndo() {}

  /** Takes out the hands that the import added, in the caller's transaction. */
  public static void undo(UUID sheet, Author author) {
    UUID club = ImportRow.get(sheet).clubId;
    ClubWriter writer = ClubWriter.open(club, author);
    if (ImportRow.get(sheet).undone) {
      throw Fault.ALREADY_DONE.because("import.already-undone");
    }
    ZoneId zone = ClubRow.get(club).timeZone;
    Sql.preferIndexes();
    List<UUID> nights = ImportedHandsRow.nightsOf(sheet);
    try (ImportProgress progress = new ImportProgress(club, nights.size())) {
      for (int index = 0; index < nights.size(); index++) {
        if (index % NIGHTS_PER_FLUSH == 0) {
          writer.flush();
        }
        UUID night = nights.get(index);
        writer.write(
            new ImportEvent.NightWithdrawn(
                sheet,
                night,
                CompetitionRow.get(night).date.atStartOfDay(zone).toInstant(),
                ImportedHandsRow.countOthers(night, sheet)));
        progress.advance(1);
      }
    }
    List<UUID> unused = unusedPlayers(club, sheet);
    writer.write(new ImportEvent.SheetUndone(sheet, unused));
  }

  /**
   * Returns the players whom nothing but undone imports has ever named, and who have no member
   * link.
   */
  private static List<UUID> unusedPlayers(UUID club, UUID undoing) {
    List<ImportRow> sheets = ImportRow.newestFirst(club).list();
    Set<UUID> came = new HashSet<>();
    sheets.forEach(each -> came.addAll(each.joined));
    sheets.stream()
        .filter(each -> !each.undone && !each.id.equals(undoing))
        .forEach(each -> each.players.forEach(came::remove));
    UsedPlayerRow.ofClub(club).forEach(came::remove);
    AccessKey.ofKind(club, AccessKey.KeyKind.MEMBER_LINK)
        .forEach(link -> came.remove(PlayerRow.accountOf(requireNonNull(link.playerId))));
    return PlayerRow.ofClub(club).stream().map(player -> player.id).filter(came::contains).toList();
  }
}
