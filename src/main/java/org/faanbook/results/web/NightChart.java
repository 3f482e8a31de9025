package org.faanbook.results.web;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.faanbook.competition.ImportedHand;
import org.faanbook.competition.Standing;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.rules.Points;
import org.faanbook.web.ChartModel;

/** The chart of a night's leaders, with its imported hands before those logged at the table. */
final class NightChart {
  /** A line is a thousand units wide, so a longer night shows several hands in each step. */
  private static final int MAX_IMPORTED_STEPS = 500;

  private NightChart() {}

  static ChartModel of(CompetitionRow night, List<Standing> standings) {
    int hands = requireNonNullElse(night.importedHands, 0);
    int handsPerStep = 1 + hands / MAX_IMPORTED_STEPS;
    List<Map<UUID, Points>> steps = new ArrayList<>();
    Set<UUID> shown =
        standings.stream()
            .limit(ChartModel.MAX_LINES)
            .map(Standing::player)
            .collect(Collectors.toSet());
    AtomicInteger seen = new AtomicInteger();
    if (hands > 0) {
      ImportedHandsRow.forEach(
          night.id,
          run -> {
            for (ImportedHand hand : run.hands()) {
              if (seen.getAndIncrement() % handsPerStep == 0) {
                steps.add(new HashMap<>());
              }
              add(steps.get(steps.size() - 1), hand, shown);
            }
          });
    }
    return ChartModel.ofCompetition(night.id, standings, steps);
  }

  private static void add(Map<UUID, Points> step, ImportedHand hand, Set<UUID> shown) {
    for (ImportedHand.Outcome each : hand.outcomes()) {
      UUID player = PlayerRow.accountOf(each.player());
      if (shown.contains(player)) {
        step.merge(player, each.points(), Points::plus);
      }
    }
  }
}
