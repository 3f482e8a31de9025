package org.faanbook.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.competition.Form;
import org.faanbook.competition.Places;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** Puts a tournament's players in order. */
public final class Ranking {
  /** How far a player got counts before any score. */
  private static final Comparator<Placing> FURTHEST_FIRST =
      Comparator.comparingInt(Placing::cutRound).reversed().thenComparing(Placing::absentSinceCut);

  private final Tournament tournament;
  private final int lastRound;
  private final List<Measure> measures;
  private final Set<UUID> withdrawn;
  private final Map<UUID, Integer> lots = new HashMap<>();
  private final Map<Integer, Set<UUID>> cuts = new HashMap<>();

  private Ranking(Tournament tournament, int lastRound) {
    this.tournament = tournament;
    this.lastRound = lastRound;
    measures = tournament.format().measures();
    withdrawn =
        tournament.entrants().stream()
            .filter(Entrant::withdrawn)
            .map(Entrant::player)
            .collect(Collectors.toSet());
    tournament.lots().forEach(player -> lots.put(player, lots.size()));
    for (PublishedRound round : tournament.rounds()) {
      Cut cut = round.cut();
      if (cut != null) {
        cuts.put(round.number(), Set.copyOf(cut.players()));
      }
    }
  }

  /**
   * Ranks the players after a round, best first. Those who share a place are ordered by {@code
   * amongEquals}.
   */
  public static List<Placing> after(
      int lastRound, Proceedings proceedings, Comparator<UUID> amongEquals) {
    Ranking ranking = new Ranking(proceedings.tournament(), lastRound);
    List<Places.Placed<Placing>> placed =
        Places.of(
            Scorecards.of(proceedings, lastRound).entrySet().stream()
                .map(card -> ranking.total(card.getKey(), card.getValue()))
                .sorted(Comparator.comparing(Placing::player, amongEquals))
                .toList(),
            ranking::compare);
    List<Placing> ranked = new ArrayList<>();
    for (Places.Placed<Placing> each : placed) {
      int next = ranked.size() + 1;
      ranked.add(
          each.item()
              .ranked(
                  each.place(),
                  each.sharedBy() > 1,
                  next < placed.size()
                      ? ranking.tieBreak(each.item(), placed.get(next).item())
                      : null));
    }
    return ranked;
  }

  private Placing total(UUID player, List<Placing.Line> lines) {
    Exact points = Exact.ZERO;
    Exact tablePoints = Exact.ZERO;
    Form form = Form.NONE;
    int cutRound = 0;
    int next = 0;
    // The loop goes one past the published rounds, because a round that is being redrawn may
    // already have penalties.
    for (int round = 0; round <= Math.min(lastRound, tournament.rounds().size() + 1); round++) {
      if (madeCut(player, round, lines)) {
        int carry = requireNonNull(tournament.round(round).cut()).carry();
        points = points.percent(carry);
        tablePoints = tablePoints.percent(carry);
        cutRound = round;
      }
      while (next < lines.size() && lines.get(next).round() == round) {
        Placing.Line line = lines.get(next++);
        points = points.plus(Exact.of(line.form().points()));
        tablePoints = tablePoints.plus(line.tablePoints());
        form = form.plus(line.form());
      }
    }
    return new Placing(0, false, player, points, tablePoints, form, cutRound, null, lines);
  }

  /**
   * A substitute is added to the cut of the player whom they replace, but it lifts them only once
   * they have a seat. Somebody who qualified and then withdrew keeps their place in it.
   */
  private boolean madeCut(UUID player, int round, List<Placing.Line> lines) {
    return cuts.getOrDefault(round, Set.of()).contains(player)
        && (withdrawn.contains(player) || Placing.attendedSince(round, lines));
  }

  private int compare(Placing one, Placing other) {
    int byStage = FURTHEST_FIRST.compare(one, other);
    return byStage != 0
        ? byStage
        : firstDifference(one, other).map(measure -> -compare(measure, one, other)).orElse(0);
  }

  private @Nullable Measure tieBreak(Placing one, Placing other) {
    return firstDifference(one, other)
        .filter(measure -> measure != measures.get(0) && FURTHEST_FIRST.compare(one, other) == 0)
        .orElse(null);
  }

  /** The first measure on which two players differ. */
  private Optional<Measure> firstDifference(Placing one, Placing other) {
    return measures.stream().filter(measure -> compare(measure, one, other) != 0).findFirst();
  }

  /** Returns a positive number if the first player is better on this measure. */
  private int compare(Measure measure, Placing one, Placing other) {
    return switch (measure) {
      case POINTS -> one.points().compareTo(other.points());
      case TABLE_POINTS -> one.tablePoints().compareTo(other.tablePoints());
      case MOST_FIRSTS -> Long.compare(firsts(one), firsts(other));
      case BEST_ROUND -> bestRound(one).compareTo(bestRound(other));
      case MOST_WINS -> Integer.compare(one.form().wins(), other.form().wins());
      case MOST_SELF_DRAWS -> Integer.compare(one.form().selfDraws(), other.form().selfDraws());
      case FEWEST_DEAL_INS -> Integer.compare(other.form().dealIns(), one.form().dealIns());
      case LOTS ->
          Integer.compare(
              lots.getOrDefault(other.player(), lots.size()),
              lots.getOrDefault(one.player(), lots.size()));
    };
  }

  private static long firsts(Placing placing) {
    return placing.lines().stream().filter(line -> Objects.equals(line.place(), 1)).count();
  }

  private static Points bestRound(Placing placing) {
    return placing.lines().stream()
        .filter(line -> line.game() != null)
        .map(line -> line.form().points())
        .max(Comparator.naturalOrder())
        .orElse(Points.ZERO);
  }
}
