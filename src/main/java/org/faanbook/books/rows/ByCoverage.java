package org.faanbook.books.rows;

import java.util.UUID;
import org.faanbook.ledger.Coverage;
import org.faanbook.ledger.Taken;

/**
 * Works out what a statement takes from its coverage alone. Version 1 of the statement's event is
 * rebuilt by this rule, so it must not change.
 */
final class ByCoverage {
  private ByCoverage() {}

  static Taken taken(UUID club, Coverage coverage) {
    return new Taken(
        PlayOnStatements.waiting(club).stream()
            .filter(play -> coverage.takesPlay(play.competition(), play.date(), play.adjustment()))
            .map(PlayOnStatements.WaitingPlay::competition)
            .toList(),
        BookLineRow.waiting(club).stream()
            .filter(booked -> booked.isWithin(coverage))
            .map(booked -> booked.line().whole())
            .toList(),
        null);
  }
}
