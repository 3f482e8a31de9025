package org.faanbook.competition;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Splits a night's waiting players into tables. */
public final class TableSizes {
  private TableSizes() {}

  /**
   * Returns how many of the waiting players get a seat.
   *
   * @param threes whether tables of three may be used, so that nobody is left over
   */
  public static int seated(int waiting, int maxTables, boolean threes) {
    // Five players cannot be split into threes and fours, and nor can fewer than three.
    int seated = threes && waiting >= 3 && waiting != 5 ? waiting : waiting - waiting % 4;
    return Math.min(seated, 4 * maxTables);
  }

  /**
   * Returns how many players sit at tables of four, which come first. Of 7 it is 4, and of 9 none.
   */
  static int inFours(int players) {
    int threes = Math.floorMod(-players, 4);
    return players - 3 * threes;
  }

  /** Cuts a list of players into tables, in order. */
  static List<List<UUID>> split(List<UUID> players) {
    List<List<UUID>> tables = new ArrayList<>();
    int first = 0;
    while (first < players.size()) {
      int size = first < inFours(players.size()) ? 4 : 3;
      tables.add(players.subList(first, first + size));
      first += size;
    }
    return tables;
  }
}
