package org.faanbook.imports;

import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.faanbook.clubs.SharedTables;
import org.faanbook.competition.ImportedHand;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.imports.rows.ImportedHandsRow;

/** Two players who are in the same row of an imported sheet are two people. */
@Singleton
final class ImportedTables implements SharedTables {
  @Override
  public Optional<UUID> competitionOf(UUID club, Set<UUID> one, Set<UUID> other) {
    return ImportRow.newestFirst(club).list().stream()
        .filter(sheet -> hasBoth(sheet.players, one, other))
        .flatMap(sheet -> ImportedHandsRow.nightsOf(sheet.id).stream())
        .filter(night -> satTogether(night, one, other))
        .findFirst();
  }

  private static boolean satTogether(UUID night, Set<UUID> one, Set<UUID> other) {
    AtomicBoolean found = new AtomicBoolean();
    ImportedHandsRow.forEach(
        night,
        run -> {
          for (ImportedHand hand : run.hands()) {
            List<UUID> players =
                hand.outcomes().stream().map(ImportedHand.Outcome::player).toList();
            found.compareAndSet(false, hasBoth(players, one, other));
          }
        });
    return found.get();
  }

  private static boolean hasBoth(List<UUID> players, Set<UUID> one, Set<UUID> other) {
    return !Collections.disjoint(one, players) && !Collections.disjoint(other, players);
  }
}
