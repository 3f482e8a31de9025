package org.faanbook.ledger;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Splits balances into as many groups as possible that each sum to zero, by trying every subset. A
 * subset is a number with a bit for each balance.
 */
final class ZeroSumGroups {
  /** Time and memory double with each balance. */
  private static final int MAX_BALANCES = 20;

  /** The cents of twenty amounts of this size can be summed without overflowing a long. */
  private static final Money MAX_AMOUNT = new Money(BigDecimal.TEN.pow(15));

  /**
   * One long holds a mark for each of 64 subsets. Mask n selects those of them that lack member n.
   */
  private static final long[] SUBSETS_WITHOUT_MEMBER = {
    0x5555555555555555L, 0x3333333333333333L, 0x0F0F0F0F0F0F0F0FL,
    0x00FF00FF00FF00FFL, 0x0000FFFF0000FFFFL, 0x00000000FFFFFFFFL
  };

  private ZeroSumGroups() {}

  static boolean canSearch(Collection<Balance> balances) {
    return balances.size() <= MAX_BALANCES
        && balances.stream().allMatch(each -> each.amount().abs().compareTo(MAX_AMOUNT) <= 0);
  }

  /**
   * Returns as many zero-sum groups as possible. It finds the longest chain of zero-sum subsets,
   * each inside the next; the members that each subset adds to the one before are a group.
   */
  static List<List<Balance>> most(List<Balance> balances) {
    List<int[]> links = new ArrayList<>();
    for (int[] subsets = zeroSums(balances);
        subsets.length > 0;
        subsets = containingAnother(subsets, balances.size())) {
      links.add(subsets);
    }
    List<List<Balance>> groups = new ArrayList<>();
    int left = (1 << balances.size()) - 1;
    for (int link = links.size() - 2; link >= 0; link--) {
      int outer = left;
      left =
          Arrays.stream(links.get(link))
              .filter(inner -> inner != outer && (inner & outer) == inner)
              .findFirst()
              .orElseThrow();
      groups.add(members(outer ^ left, balances));
    }
    groups.add(members(left, balances));
    return groups;
  }

  private static int[] zeroSums(List<Balance> balances) {
    int half = balances.size() / 2;
    long[] low = sums(balances.subList(0, half));
    long[] high = sums(balances.subList(half, balances.size()));
    IntStream.Builder found = IntStream.builder();
    for (int upper = 0; upper < high.length; upper++) {
      for (int lower = upper == 0 ? 1 : 0; lower < low.length; lower++) {
        if (low[lower] + high[upper] == 0) {
          found.add((upper << half) | lower);
        }
      }
    }
    return found.build().toArray();
  }

  /** Returns the sum of every subset in cents, indexed by subset. */
  private static long[] sums(List<Balance> balances) {
    long[] sums = new long[1 << balances.size()];
    for (int subset = 1; subset < sums.length; subset++) {
      Balance first = balances.get(Integer.numberOfTrailingZeros(subset));
      sums[subset] =
          sums[subset & (subset - 1)] + first.amount().amount().unscaledValue().longValueExact();
    }
    return sums;
  }

  /** Returns the subsets that contain a smaller one from the same array. */
  private static int[] containingAnother(int[] subsets, int members) {
    long[] holdsOne = new long[Math.max(1, (1 << members) / Long.SIZE)];
    for (int subset : subsets) {
      holdsOne[subset / Long.SIZE] |= 1L << (subset % Long.SIZE);
    }
    for (int member = 0; member < members; member++) {
      markSupersetsWith(member, holdsOne);
    }
    BitSet marked = BitSet.valueOf(holdsOne);
    return Arrays.stream(subsets)
        .filter(subset -> bits(subset).anyMatch(member -> marked.get(subset ^ (1 << member))))
        .toArray();
  }

  /** For every marked subset, also marks that subset with this member added. */
  private static void markSupersetsWith(int member, long[] marks) {
    for (int word = 0; word < marks.length; word++) {
      if (member < SUBSETS_WITHOUT_MEMBER.length) {
        marks[word] |= (marks[word] & SUBSETS_WITHOUT_MEMBER[member]) << (1 << member);
      } else {
        marks[word | (1 << (member - SUBSETS_WITHOUT_MEMBER.length))] |= marks[word];
      }
    }
  }

  private static List<Balance> members(int subset, List<Balance> balances) {
    return bits(subset).mapToObj(balances::get).toList();
  }

  private static IntStream bits(int subset) {
    return IntStream.range(0, MAX_BALANCES).filter(member -> (subset & (1 << member)) != 0);
  }
}
