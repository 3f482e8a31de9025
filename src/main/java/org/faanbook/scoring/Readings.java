package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.List;
import org.faanbook.tile.Group;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Tile;
import org.faanbook.tile.TileCounts;

/**
 * Finds every way to group a hand's tiles into a winning shape, including shapes that the rules may
 * not allow.
 */
final class Readings {
  private static final List<Tile> ORPHANS =
      Tile.PLAYING.stream().filter(tile -> tile.isTerminal() || tile.isHonour()).toList();

  private final List<Reading> found = new ArrayList<>(2);
  private final List<Group> sets = new ArrayList<>(4);
  private final List<Meld> melds;
  private final TileCounts loose;

  private Readings(Hand hand) {
    melds = hand.melds();
    loose = hand.looseTiles();
  }

  /** Returns every reading. A hand with too few or too many tiles has none. */
  static List<Reading> of(Hand hand) {
    Readings search = new Readings(hand);
    if (hand.concealed().size() + 3 * hand.melds().size() != Hand.TILES_BEFORE_THE_WIN) {
      return search.found;
    }
    List<Group> pairs = new ArrayList<>(7);
    for (Tile tile = search.loose.firstAbove(1);
        tile != null;
        tile = search.loose.nextAbove(1, tile)) {
      pairs.add(Group.pair(tile));
    }
    int sum = search.loose.sumOfOrdinals();
    for (Group pair : pairs) {
      // The ordinals of any set add up to a multiple of three, which rules out most pairs without a
      // search.
      if ((sum - 2 * pair.first().ordinal()) % 3 == 0) {
        search.loose.remove(pair.tiles());
        search.formSets(pair);
        search.loose.add(pair.tiles());
      }
    }
    if (pairs.size() == 7) {
      search.found.add(new Reading(Reading.Shape.SEVEN_PAIRS, pairs));
    }
    if (pairs.size() == 1 && search.holdsEveryOrphan()) {
      search.found.add(thirteenOrphans(pairs.get(0)));
    }
    return search.found;
  }

  /** The lowest tile left must start a pung or a chow, so trying both misses nothing. */
  private void formSets(Group pair) {
    Tile lowest = loose.firstAbove(0);
    if (lowest == null) {
      found.add(
          new Reading(Reading.Shape.SETS_AND_PAIR, List.of(set(0), set(1), set(2), set(3), pair)));
      return;
    }
    if (loose.count(lowest) >= 3) {
      tryWith(Group.pung(lowest), pair);
    }
    if (lowest.startsChow() && loose.count(lowest.plus(1)) > 0 && loose.count(lowest.plus(2)) > 0) {
      tryWith(Group.chow(lowest), pair);
    }
  }

  /** The concealed sets come first, then the melds. */
  private Group set(int place) {
    return place < sets.size() ? sets.get(place) : melds.get(place - sets.size()).group();
  }

  private void tryWith(Group set, Group pair) {
    loose.remove(set.tiles());
    sets.add(set);
    formSets(pair);
    sets.remove(sets.size() - 1);
    loose.add(set.tiles());
  }

  private boolean holdsEveryOrphan() {
    for (Tile orphan : ORPHANS) {
      if (loose.count(orphan) == 0) {
        return false;
      }
    }
    return true;
  }

  private static Reading thirteenOrphans(Group pair) {
    List<Tile> singles = ORPHANS.stream().filter(tile -> tile != pair.first()).toList();
    return new Reading(
        Reading.Shape.THIRTEEN_ORPHANS,
        List.of(new Group(Group.Kind.SINGLES, singles, false), pair));
  }
}
