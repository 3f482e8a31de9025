package org.faanbook.competition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.text.Coded;

/** A way to seat a night's players by how strong they are. */
public enum RatedDraw implements Coded {
  /** Every table gets about the same strength. */
  BALANCE,
  /** The strongest sit together, and so on down. */
  GROUP;

  /**
   * Chance gives each table its winds. Unless the players are a multiple of four, some tables have
   * three. They must be 3, 4, or at least 6.
   */
  public List<List<UUID>> seat(List<UUID> strongestFirst, Random random) {
    List<List<UUID>> tables =
        this == GROUP ? TableSizes.split(new ArrayList<>(strongestFirst)) : dealOut(strongestFirst);
    tables.forEach(table -> Collections.shuffle(table, random));
    return tables;
  }

  /** Deals players out along the tables and back again, so that no table always picks first. */
  private static List<List<UUID>> dealOut(List<UUID> strongestFirst) {
    int count = (strongestFirst.size() + 3) / 4;
    List<List<UUID>> tables = Stream.<List<UUID>>generate(ArrayList::new).limit(count).toList();
    for (int index = 0; index < strongestFirst.size(); index++) {
      int there = index / count % 2 == 0 ? index % count : count - 1 - index % count;
      tables.get(there).add(strongestFirst.get(index));
    }
    return tables;
  }
}
