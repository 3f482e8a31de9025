package org.faanbook.ledger;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds groups of three or four balances that sum to zero. They are common, because four people who
 * play together all night win only from each other.
 */
final class SmallGroups {
  /**
   * The search is skipped above this size, because its time and memory grow with the number of
   * pairs.
   */
  private static final int MAX_BALANCES = 512;

  private final Set<Balance> taken = new HashSet<>();
  private final List<List<Balance>> groups = new ArrayList<>();

  private SmallGroups() {}

  /** Returns the groups found. No balance is in more than one. */
  static List<List<Balance>> among(List<Balance> balances) {
    if (balances.size() > MAX_BALANCES) {
      return List.of();
    }
    List<List<Balance>> pairs = new ArrayList<>();
    for (int second = 1; second < balances.size(); second++) {
      for (Balance first : balances.subList(0, second)) {
        pairs.add(List.of(first, balances.get(second)));
      }
    }
    SmallGroups search = new SmallGroups();
    search.match(balances.stream().map(List::of).toList(), pairs);
    search.match(pairs, pairs);
    return search.groups;
  }

  private void match(List<List<Balance>> parts, List<List<Balance>> pairs) {
    Map<Money, List<List<Balance>>> bySum =
        pairs.stream().filter(this::isFree).collect(Collectors.groupingBy(SmallGroups::sum));
    for (List<Balance> part : parts) {
      List<List<Balance>> opposites = isFree(part) ? bySum.get(sum(part).negated()) : null;
      if (opposites != null) {
        opposites.removeIf(pair -> !isFree(pair));
        opposites.stream()
            .filter(pair -> Collections.disjoint(pair, part))
            .findFirst()
            .ifPresent(pair -> take(Stream.concat(part.stream(), pair.stream()).toList()));
      }
    }
  }

  private void take(List<Balance> group) {
    taken.addAll(group);
    groups.add(group);
  }

  private boolean isFree(List<Balance> part) {
    return Collections.disjoint(taken, part);
  }

  private static Money sum(List<Balance> part) {
    return Money.sum(part.stream().map(Balance::amount));
  }
}
