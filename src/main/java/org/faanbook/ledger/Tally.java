package org.faanbook.ledger;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A mutable builder of a statement's lines, which sums amounts by account and {@link Section}. */
public final class Tally {
  private final Map<UUID, Map<Section, Money>> sums = new HashMap<>();

  public void add(UUID account, Section section, Money amount) {
    sums.computeIfAbsent(account, first -> new EnumMap<>(Section.class))
        .merge(section, amount, Money::plus);
  }

  public void move(UUID debit, UUID credit, Section section, Money amount) {
    add(debit, section, amount.negated());
    add(credit, section, amount);
  }

  /** Returns the lines, largest total first. An account with zero in every column is left out. */
  public List<StatementLine> lines() {
    return sums.keySet().stream()
        .map(
            account ->
                new StatementLine(
                    account,
                    sum(account, Section.BROUGHT_FORWARD),
                    sum(account, Section.PLAY),
                    sum(account, Section.ADJUSTMENTS),
                    sum(account, Section.ENTRIES),
                    sum(account, Section.PAYMENTS)))
        .filter(line -> Section.ALL.stream().anyMatch(section -> line.in(section).signum() != 0))
        .sorted(
            Comparator.comparing(StatementLine::total)
                .reversed()
                .thenComparing(StatementLine::account))
        .toList();
  }

  private Money sum(UUID account, Section section) {
    return sums.getOrDefault(account, Map.of()).getOrDefault(section, Money.ZERO);
  }
}
