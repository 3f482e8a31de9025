package org.faanbook.tournament;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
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

  /**
   * Takes entrants off the list. Anyone with a seat, a bye or a penalty must be withdrawn instead.
   */
  public TournamentEvent.EntrantsRemoved removeEntrants(
      List<UUID> players, Function<UUID, String> nameOf) {
    for (Entrant entrant : new Roll(tournament).getAll("players", players)) {
      UUID player = entrant.player();
      if (tables.stream().anyMatch(table -> table.seats(player))
          || tournament.rounds().stream().anyMatch(round -> round.byes().contains(player))
          || tournament.penalties().stream().anyMatch(penalty -> penalty.player().equals(player))) {
        throw Fault.OUT_OF_TURN.at("players", "entrants.has-played", nameOf.apply(player));
      }
    }
    return new TournamentEvent.EntrantsRemoved(tournament.id(), players);
  }

  /**
   * Returns the table of the latest round at which a substitute takes the leaver's chair, if the
   * leaver is still playing.
   *
   * @param fromEarlierHand whether the substitute has played hands already, in which case the game
   *     may be over
   */
  public Optional<TableResult> tableToJoin(UUID leaving, UUID taking, boolean fromEarlierHand) {
    int round = tournament.rounds().size();
    Optional<TableResult> table =
        tablesIn(round).stream()
            .filter(each -> each.chairs().contains(leaving) && (each.open() || fromEarlierHand))
            .findFirst();
    if (table.isEmpty() && fromEarlierHand) {
      throw Fault.NOT_AT_TABLE.at("leaving", "game.not-at-table", "leaving");
    }
    table.ifPresent(joined -> requireFreeToJoin(taking, joined));
    return table;
  }

  /** Nobody may play at two tables in one round. */
  public void requireFreeToJoin(UUID taking, TableResult table) {
    if (tableOf(taking, table.round()).filter(other -> !other.equals(table)).isPresent()) {
      throw Fault.BAD_VALUE.at("taking", "entrants.seated-elsewhere");
    }
  }

  public Optional<TableResult> game(UUID id) {
    return tables.stream().filter(table -> table.game().equals(id)).findFirst();
  }

  /** Returns the handovers at this table whose leaver has not come back to it. */
  public List<Handover> handoversAt(TableResult table) {
    return tournament.handovers().stream()
        .filter(each -> each.game().equals(table.game()))
        .filter(each -> table.seats(each.taking()) && !table.chairs().contains(each.leaving()))
        .toList();
  }

  /**
   * Returns the event that brings the latest round's absences up to date with the list of entrants,
   * if they differ. Once a table has a result, who was absent from it no longer changes.
   */
  public Optional<TournamentEvent.AbsencesSet> changedAbsences() {
    int round = tournament.rounds().size();
    Set<UUID> known =
        tournament.absences().stream()
            .filter(each -> each.round() == round)
            .map(Absence::player)
            .collect(Collectors.toSet());
    Set<UUID> withdrawn =
        tournament.entrants().stream()
            .filter(Entrant::withdrawn)
            .map(Entrant::player)
            .collect(Collectors.toSet());
    List<UUID> absent =
        tablesIn(round).stream()
            .flatMap(
                table ->
                    table.chairs().stream().filter((table.waiting() ? withdrawn : known)::contains))
            .toList();
    return round == 0 || known.equals(Set.copyOf(absent))
        ? Optional.empty()
        : Optional.of(new TournamentEvent.AbsencesSet(tournament.id(), round, absent));
  }
}
