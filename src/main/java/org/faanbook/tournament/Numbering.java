package org.faanbook.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.faanbook.seating.Field;

/** Maps players' ids to the small integers that the {@code seating} package works with. */
final class Numbering {
  private final Proceedings before;
  private final Map<UUID, Integer> numbers = new HashMap<>();
  private final Map<UUID, Entrant> entrants;
  private int spare;

  private Numbering(Proceedings before, ToIntFunction<Entrant> numberOf) {
    this.before = before;
    entrants = before.tournament().byPlayer();
    entrants
        .values()
        .forEach(entrant -> numbers.put(entrant.player(), numberOf.applyAsInt(entrant) - 1));
    spare = 1 + numbers.values().stream().mapToInt(Integer::intValue).max().orElse(0);
  }

  /**
   * Numbers players by slot. A substitute then counts as the player they replaced, so that a plan
   * without repeats stays valid.
   */
  static Numbering bySlot(Proceedings before) {
    return new Numbering(before, Entrant::slot);
  }

  static Numbering byPerson(Proceedings before) {
    return new Numbering(before, Entrant::number);
  }

  int of(UUID player) {
    return numbers.computeIfAbsent(player, unused -> spare++);
  }

  Map<Integer, UUID> people(List<UUID> players) {
    return players.stream().collect(Collectors.toMap(this::of, player -> player));
  }

  /**
   * Describes these players and their earlier tables for the seating search. If {@code
   * fillersApart}, the fillers count as one team, which keeps them at different tables.
   */
  Field field(List<UUID> bestFirst, boolean fillersApart) {
    List<Integer> players = bestFirst.stream().map(this::of).toList();
    return new Field(
        players, teams(bestFirst, fillersApart), history(before.tables(), bestFirst), 1);
  }

  List<List<Integer>> history(List<TableResult> tables, List<UUID> players) {
    Set<UUID> sitting = Set.copyOf(players);
    return tables.stream().map(table -> met(table, sitting)).toList();
  }

  /** Returns each team by player number. Every player must have been given a number already. */
  List<Integer> teams(List<UUID> players, boolean fillersApart) {
    List<Integer> teams = new ArrayList<>(Collections.nCopies(spare, Field.NO_TEAM));
    List<UUID> teamTexts =
        entrants.values().stream()
            .map(Entrant::teamText)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    for (UUID player : players) {
      Entrant entrant = entrants.get(player);
      if (entrant != null && entrant.filler()) {
        teams.set(of(player), fillersApart ? teamTexts.size() : Field.NO_TEAM);
      } else if (entrant != null && entrant.teamText() != null) {
        teams.set(of(player), teamTexts.indexOf(entrant.teamText()));
      }
    }
    return teams;
  }

  /**
   * Returns who met at an earlier table. If several players used one chair, the one who is being
   * seated now is counted.
   */
  private List<Integer> met(TableResult table, Set<UUID> sitting) {
    List<Integer> seats = new ArrayList<>();
    for (int chair = 0; chair < 4; chair++) {
      int number =
          of(
              table.occupantsOf(chair).stream()
                  .filter(sitting::contains)
                  .findFirst()
                  .orElse(table.chairs().get(chair)));
      seats.add(seats.contains(number) ? spare++ : number);
    }
    return seats;
  }
}
