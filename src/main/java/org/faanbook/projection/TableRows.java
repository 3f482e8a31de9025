package org.faanbook.projection;

import java.util.List;
import java.util.UUID;

/**
 * Loads the rows that a hand at one table changes, so that the projections need not ask for each.
 */
public final class TableRows {
  private TableRows() {}

  public static void load(UUID competition, List<UUID> chairs) {
    Queries.of(
            """
            select p, a, s from PlayerRow p join AccountRow a on a.id = p.id
            left join StandingRow s on s.accountId = p.id and s.competitionId = ?5 where p.id in (?1, ?2, ?3, ?4)""",
            Object[].class,
            chairs.get(0),
            chairs.get(1),
            chairs.get(2),
            // A table of three repeats its last chair, so that one prepared statement serves every
            // table.
            chairs.get(chairs.size() - 1),
            competition)
        .getResultList();
  }
}
