package org.faanbook.tournament;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * Decides a director's rulings: giving and cancelling penalties, and lodging and deciding appeals.
 */
public record Adjudicator(Proceedings now, UUID club) {
  /**
   * What a director asks that a player should lose.
   *
   * @param round null for the latest
   */
  public record Sanction(
      UUID player,
      @Nullable Integer round,
      Points points,
      Points tablePoints,
      Penalty.PenaltyReceiver to) {}

  public TournamentEvent.PenaltyGiven penalise(UUID id, Sanction asked, UUID reasonText) {
    UUID player = asked.player();
    if (now.tables().stream().noneMatch(table -> table.seats(player))) {
      new Roll(tournament()).get("player", player);
    }
    requireRoom(tournament().penalties().size());
    int rounds = tournament().rounds().size();
    int round = Range.check("round", requireNonNullElse(asked.round(), rounds), 0, rounds);
    List<UUID> receivers =
        switch (asked.to()) {
          case TABLE -> othersAtTable(player, round);
          case NOBODY -> List.of(club);
        };
    return new TournamentEvent.PenaltyGiven(
        tournament().id(),
        Penalty.of(id, player, round, asked.points(), asked.tablePoints(), receivers, reasonText));
  }

  public TournamentEvent.PenaltyCancelled cancel(UUID penalty, UUID reasonText) {
    if (!tournament().penalty(penalty).stands()) {
      throw Fault.ALREADY_DONE.because("penalty.already-cancelled");
    }
    return new TournamentEvent.PenaltyCancelled(tournament().id(), penalty, reasonText);
  }

  /**
   * Lodges an appeal against a penalty, a game or a hand.
   *
   * @param gameOfHand the game that the entry belongs to if it is a hand, and otherwise null
   */
  public TournamentEvent.AppealLodged appeal(
      UUID id, UUID entry, @Nullable UUID gameOfHand, UUID reasonText) {
    requireRoom(tournament().appeals().size());
    return new TournamentEvent.AppealLodged(
        tournament().id(),
        new Appeal(
            id, subjectOf(entry, gameOfHand), entry, reasonText, Appeal.AppealOutcome.OPEN, null));
  }

  public TournamentEvent.AppealDecided decide(UUID id, boolean upheld, UUID reasonText) {
    if (!tournament().appeal(id).open()) {
      throw Fault.ALREADY_DONE.because("appeal.already-decided");
    }
    return new TournamentEvent.AppealDecided(tournament().id(), id, upheld, reasonText);
  }

  /** Returns the penalty that a decision overturns, which must then be cancelled. */
  public Optional<UUID> penaltyOverturnedBy(TournamentEvent.AppealDecided decision) {
    Appeal appeal = tournament().appeal(decision.appeal());
    return Optional.of(appeal.entry())
        .filter(
            entry ->
                decision.upheld()
                    && appeal.against() == Appeal.AppealSubject.PENALTY
                    && tournament().penalty(entry).stands());
  }

  private Tournament tournament() {
    return now.tournament();
  }

  private List<UUID> othersAtTable(UUID player, int round) {
    TableResult table =
        now.tableOf(player, round)
            .orElseThrow(() -> Fault.NOT_AT_TABLE.at("to", "penalty.no-table"));
    return IntStream.range(0, 4)
        .filter(chair -> !table.occupantsOf(chair).contains(player))
        .mapToObj(table.chairs()::get)
        .toList();
  }

  private Appeal.AppealSubject subjectOf(UUID entry, @Nullable UUID gameOfHand) {
    if (tournament().penalties().stream().anyMatch(penalty -> penalty.id().equals(entry))) {
      return Appeal.AppealSubject.PENALTY;
    }
    UUID game = requireNonNullElse(gameOfHand, entry);
    if (now.tables().stream().noneMatch(table -> table.game().equals(game))) {
      throw Fault.BAD_VALUE.at("entry", "appeal.no-such-entry");
    }
    return gameOfHand == null ? Appeal.AppealSubject.GAME : Appeal.AppealSubject.HAND;
  }

  private static void requireRoom(int existing) {
    if (existing >= Tournament.MOST_RULINGS) {
      throw Fault.LIMIT_REACHED.because("limit.rulings", Tournament.MOST_RULINGS);
    }
  }
}
