package org.faanbook.competition;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * The one rule by which anything is placed: those who are level share a place, and the next is
 * skipped, as in 1, 1, 3.
 */
public final class Places {
  private Places() {}

  /**
   * One entry of a ranking.
   *
   * @param place from 1
   * @param sharedBy how many have this place, counting this one
   */
  public record Placed<T>(T item, int place, int sharedBy) {}

  /**
   * Returns the items best first. Those who are level stay in the order in which they were given.
   */
  public static <T> List<Placed<T>> of(Collection<T> items, Comparator<? super T> bestFirst) {
    List<T> sorted = items.stream().sorted(bestFirst).toList();
    List<Placed<T>> placed = new ArrayList<>();
    while (placed.size() < sorted.size()) {
      int first = placed.size();
      int end = first + 1;
      while (end < sorted.size() && bestFirst.compare(sorted.get(first), sorted.get(end)) == 0) {
        end++;
      }
      for (T item : sorted.subList(first, end)) {
        placed.add(new Placed<>(item, first + 1, end - first));
      }
    }
    return placed;
  }
}
