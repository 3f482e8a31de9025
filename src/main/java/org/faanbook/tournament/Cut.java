package org.faanbook.tournament;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;

/**
 * The players who qualify for the later rounds. They rank above everyone who does not, whatever
 * happens next.
 *
 * @param carry the percentage of their score that they keep
 * @param byLots whether the last qualifying place was tied on every tie-break, and so was decided
 *     by chance
 */
public record Cut(List<UUID> players, int carry, boolean byLots) {
  /** Returns the cut with a substitute added, if the player whom they replace is in it. */
  Cut admitting(UUID leaving, UUID taking) {
    return players.contains(leaving) && !players.contains(taking)
        ? new Cut(Stream.concat(players.stream(), Stream.of(taking)).toList(), carry, byLots)
        : this;
  }

  /**
   * Returns the cut that the terms ask for, if any. {@code seeded} lists the players who have a
   * place, best first.
   */
  static Optional<Cut> of(DrawTerms terms, List<Placing> seeded, Proceedings before) {
    Integer top = terms.top();
    Integer advance = terms.advance();
    if (top != null && advance != null) {
      throw Fault.BAD_FIELD.at("advance", "draw.top-or-advance");
    }
    int carry =
        Range.check(
            "carry",
            requireNonNullElse(terms.carry(), terms.seating() == Seating.KNOCK_OUT ? 0 : 100),
            0,
            100);
    if (top != null) {
      if (top < 4 || top % 4 != 0 || top > seeded.size()) {
        throw Fault.BAD_VALUE.at("top", "draw.bad-top", seeded.size());
      }
      boolean level = top < seeded.size() && seeded.get(top).rank() == seeded.get(top - 1).rank();
      return Optional.of(
          new Cut(seeded.stream().limit(top).map(Placing::player).toList(), carry, level));
    }
    if (advance == null && terms.carry() != null) {
      throw Fault.BAD_FIELD.at("carry", "draw.carry-needs-cut");
    }
    return advance == null
        ? Optional.empty()
        : Optional.of(ofWinners(Range.check("advance", advance, 1, 2), carry, seeded, before));
  }

  /**
   * Qualifies the best {@code advance} players of each table in the latest round, and everyone who
   * had a bye. The best of the rest fill the last table.
   */
  private static Cut ofWinners(int advance, int carry, List<Placing> seeded, Proceedings before) {
    int round = before.tournament().rounds().size();
    if (round == 0) {
      throw Fault.OUT_OF_TURN.at("advance", "draw.no-round-yet");
    }
    Set<UUID> through = new HashSet<>(before.byesIn(round));
    Map<UUID, List<Placing>> byGame = new HashMap<>();
    for (Placing placing : seeded) {
      placing
          .in(round)
          .map(Placing.Line::game)
          .ifPresent(
              game -> byGame.computeIfAbsent(game, unused -> new ArrayList<>()).add(placing));
    }
    boolean level = false;
    for (List<Placing> table : byGame.values()) {
      table.sort(Comparator.comparing(each -> each.placeIn(round)));
      table.stream().limit(advance).map(Placing::player).forEach(through::add);
      level |=
          table.size() > advance
              && table.get(advance).rank() == table.get(advance - 1).rank()
              && table.get(advance).placeIn(round) == table.get(advance - 1).placeIn(round);
    }
    List<Placing> order =
        seeded.stream()
            .sorted(Comparator.comparing(each -> !through.contains(each.player())))
            .toList();
    int winners = (int) order.stream().map(Placing::player).filter(through::contains).count();
    int size = Math.min(order.size(), (winners + 3) / 4 * 4);
    level |=
        size > winners
            && size < order.size()
            && order.get(size).rank() == order.get(size - 1).rank();
    return new Cut(order.stream().limit(size).map(Placing::player).toList(), carry, level);
  }

  Cut replacing(UnaryOperator<UUID> other) {
    return new Cut(players.stream().map(other).toList(), carry, byLots);
  }
}
