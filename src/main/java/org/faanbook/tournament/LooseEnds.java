package org.faanbook.tournament;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.text.Message;

/**
 * What a director should know before finishing a tournament. None of it forbids finishing.
 *
 * @param undrawnRounds the numbers of the rounds that were planned but not published
 * @param unscoredRounds the published rounds in which some table has no hand and no totals
 */
public record LooseEnds(
    List<UUID> openAppeals, List<Integer> undrawnRounds, List<Integer> unscoredRounds) {

  public static LooseEnds of(Proceedings now) {
    Tournament tournament = now.tournament();
    int published = tournament.rounds().size();
    Schedule schedule = tournament.schedule();
    int planned =
        Math.max(
            requireNonNullElse(tournament.format().plannedRounds(), 0),
            schedule == null ? 0 : schedule.lastRound());
    return new LooseEnds(
        tournament.appeals().stream().filter(Appeal::open).map(Appeal::id).toList(),
        IntStream.rangeClosed(published + 1, planned).boxed().toList(),
        IntStream.rangeClosed(1, published)
            .filter(round -> isUnscored(now.tablesIn(round)))
            .boxed()
            .toList());
  }

  public List<Message> warnings() {
    List<Message> warnings = new ArrayList<>();
    if (!openAppeals.isEmpty()) {
      warnings.add(Message.of("tournament.open-appeals", openAppeals.size()));
    }
    if (!undrawnRounds.isEmpty()) {
      warnings.add(Message.of("tournament.undrawn-rounds", undrawnRounds));
    }
    if (!unscoredRounds.isEmpty()) {
      warnings.add(Message.of("tournament.unscored-rounds", unscoredRounds));
    }
    return warnings;
  }

  private static boolean isUnscored(List<TableResult> tables) {
    return tables.isEmpty() || !tables.stream().allMatch(TableResult::started);
  }
}
