package org.faanbook.tournament;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.text.Fault;

/**
 * A {@link Tournament} together with the results of its games so far. Drawing a round and ranking
 * the players need both.
 *
 * @param tables the games, sorted by round and then by table number
 */
public record Proceedings(Tournament tournament, List<TableResult> tables) {
  public List<TableResult> tablesIn(int round) {
    return tables.stream().filter(table -> table.round() == round).toList();
  }

  public Optional<TableResult> tableOf(UUID player, int round) {
    return tables.stream()
        .filter(table -> table.round() == round && table.seats(player))
        .findFirst();
  }

  /** The numbers of the tables that are still playing. */
  public List<Integer> playing() {
    return tables.stream().filter(TableResult::open).map(TableResult::number).toList();
  }

  public void requireAllPlayed() {
    if (!playing().isEmpty()) {
      throw Fault.OUT_OF_TURN.because("round.still-playing", playing());
    }
  }

  /**
   * Returns the players who sat out a round. A player who was given a bye but then played as a
   * substitute is left out.
   */
  public List<UUID> byesIn(int round) {
    return tournament.round(round).byes().stream()
        .filter(player -> tableOf(player, round).isEmpty())
        .toList();
  }

  /**
   * Returns what a draw of this round is based on: the rounds before it, and every penalty so far.
   */
  Proceedings before(int round) {
    return new Proceedings(
        tournament.withRounds(round - 1),
        tables.stream().filter(table -> table.round() < round).toList());
  }
}
