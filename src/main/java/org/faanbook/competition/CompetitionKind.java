package org.faanbook.competition;

import java.math.BigDecimal;
import org.faanbook.ledger.Stake;
import org.faanbook.rules.DealerStays;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.text.Coded;

/** What sort of occasion a competition is, and the defaults that follow from that. */
public enum CompetitionKind implements Coded {
  NIGHT,
  TOURNAMENT;

  public Stake usualStake() {
    return new Stake(this == NIGHT ? BigDecimal.ONE : BigDecimal.ZERO);
  }

  /**
   * Resolves the options into rules. Unless the options say otherwise, the dealer changes after
   * every hand of a tournament, so that all tables play the same number of hands.
   */
  public Rules rules(RuleOptions options) {
    return options.dealerStays() == null ? usual(options.resolve()) : options.resolve();
  }

  public Rules usual(Rules rules) {
    return this == TOURNAMENT ? rules.withDealerStays(DealerStays.NEVER) : rules;
  }
}
