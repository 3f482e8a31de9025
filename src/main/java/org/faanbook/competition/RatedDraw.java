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

  /** The players must be a multiple of four. Chance gives each table its winds. */
  public List<List<UUID>> seat(List<UUID> strongestFirst, Random random) {
    int count = strongestFirst.size() / 4;
    List<List<UUID>> tables = Stream.<List<UUID>>generate(ArrayList::new).limit(count).toList();
    for (int index = 0; index < strongestFirst.size(); index++) {
      // Balancing deals players out along the tables and back again, so that no table always picks
      // first.
      int there = index / count % 2 == 0 ? index % count : count - 1 - index % count;
      tables.get(this == GROUP ? index / 4 : there).add(strongestFirst.get(index));
    }
    tables.forEach(table -> Collections.shuffle(table, random));
    return tables;
  }
}
