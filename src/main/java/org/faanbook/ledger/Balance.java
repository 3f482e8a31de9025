package org.faanbook.ledger;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/** What an account is owed. A negative amount is what it owes. */
public record Balance(UUID account, Money amount) {
  public static List<Balance> listOf(Map<UUID, Money> amounts) {
    return amounts.entrySet().stream()
        .map(each -> new Balance(each.getKey(), each.getValue()))
        .toList();
  }
}
