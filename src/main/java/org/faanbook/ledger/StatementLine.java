package org.faanbook.ledger;

import java.util.UUID;

/**
 * One account's row on a statement, with an amount for each {@link Section}. A positive amount is
 * owed to the account.
 */
public record StatementLine(
    UUID account,
    Money broughtForward,
    Money play,
    Money adjustments,
    Money entries,
    Money payments) {
  public Money in(Section section) {
    return switch (section) {
      case BROUGHT_FORWARD -> broughtForward;
      case PLAY -> play;
      case ADJUSTMENTS -> adjustments;
      case ENTRIES -> entries;
      case PAYMENTS -> payments;
    };
  }

  public Money total() {
    return Money.sum(Section.ALL.stream().map(this::in));
  }

  public Balance balance() {
    return new Balance(account, total());
  }
}
