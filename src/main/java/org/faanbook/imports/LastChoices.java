package org.faanbook.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.faanbook.competition.ImportEvent;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;

/** The options of an import, kept so that the page can offer them when its sheet comes again. */
final class LastChoices {
  private LastChoices() {}

  /** Choices of rows are not kept, because a row of totals moves down as a sheet grows. */
  static Map<String, List<String>> toKeep(ImportQuery query) {
    Map<String, List<String>> options = new TreeMap<>(query.mapping());
    options.remove("row");
    options.put("date", List.of(query.date));
    options.put("rules", List.of(query.rules));
    options.put("stake", List.of(query.stake));
    options.values().removeIf(List.of("")::equals);
    return options;
  }

  /** Finds the latest import of the same series, or else with the same opening figures. */
  static Optional<Map<String, List<String>>> find(
      UUID club, ImportEvent.SheetKind kind, Optional<UUID> series, String opening) {
    return ImportRow.newestFirst(club).list().stream()
        .filter(row -> row.kind == kind)
        .filter(
            row ->
                series
                    .map(row.series::equals)
                    .orElse(!opening.isEmpty() && opening.equals(row.opening)))
        .findFirst()
        .map(LastChoices::of);
  }

  private static Map<String, List<String>> of(ImportRow row) {
    Map<String, List<String>> options = new TreeMap<>(row.options());
    if (row.undone) {
      // The matches of an import that stands are applied without being asked for.
      options.put("match", matches(row));
    } else {
      // The stake may have been amended since, or taken over from an earlier import.
      ImportedHandsRow.nightsOf(row.id).stream()
          .reduce((earlier, later) -> later)
          .map(night -> CompetitionRow.get(night).stake())
          .ifPresent(
              stake ->
                  options.put("stake", stake.isZero() ? List.of() : List.of(stake.toString())));
    }
    options.values().removeIf(List::isEmpty);
    return options;
  }

  private static List<String> matches(ImportRow row) {
    List<String> matches = new ArrayList<>();
    for (ImportEvent.Spelling spelling : row.spellings()) {
      PlayerRow player = PlayerRow.get(PlayerRow.accountOf(spelling.player()));
      if (!player.erased && !player.withdrawn) {
        matches.add(KeptText.read(spelling.nameText()) + "=" + player.id);
      }
    }
    return matches;
  }
}
