package org.faanbook.projection;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.faanbook.competition.Form;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** Questions about the past, answered by summing movements. */
public final class Movements {
  private static final int BEST_HANDS = 5;

  private Movements() {}

  private record Sums(
      UUID account,
      BigDecimal points,
      Long games,
      Long hands,
      Long wins,
      Long selfDraws,
      Long dealIns) {
    Form form() {
      return new Form(
          Points.of(points),
          games.intValue(),
          hands.intValue(),
          wins.intValue(),
          selfDraws.intValue(),
          dealIns.intValue());
    }
  }

  /** What one hand that stands paid one account. */
  public record Step(UUID hand, UUID account, BigDecimal points) {}

  /** A win that stands. */
  public record BestHand(UUID hand, Integer faan, BigDecimal points) {}

  static Map<UUID, Form> forms(UUID club, StandingsFilter filter) {
    Map<String, @Nullable Object> bounds = new LinkedHashMap<>();
    bounds.put("m.clubId =", club);
    bounds.put("c.id =", filter.competition());
    bounds.put("c.date >=", filter.from());
    bounds.put("c.date <=", filter.to());
    bounds.put(filter.corrected() ? "m.playedAt <=" : "m.publishedAt <=", filter.at());
    bounds.values().removeIf(Objects::isNull);
    List<String> tests = List.copyOf(bounds.keySet());
    String where =
        IntStream.range(0, tests.size())
            .mapToObj(index -> tests.get(index) + " ?" + (index + 1))
            .collect(Collectors.joining(" and "));
    String sums =
        """
        select m.accountId, sum(m.points), sum(m.games), sum(m.hands), sum(m.wins), sum(m.selfDraws), sum(m.dealIns)
        from MovementRow m join CompetitionRow c on c.id = m.competitionId where %s group by m.accountId"""
            .formatted(where);
    return Queries.of(sums, Sums.class, bounds.values().toArray())
        .getResultStream()
        .collect(Collectors.toMap(Sums::account, Sums::form));
  }

  /** These players' hands in a competition, in the order of play. */
  public static List<Step> steps(UUID competition, List<UUID> players) {
    String steps =
        """
        select handId, accountId, sum(points) from MovementRow
        where competitionId = ?1 and accountId in ?2 and handId is not null
        group by handId, accountId having sum(hands) > 0 order by min(playedAt), min(seq)""";
    return Queries.of(steps, Step.class, competition, players).getResultList();
  }

  /** A win stands unless a later movement takes it back. */
  public static List<BestHand> bestHands(UUID player) {
    String best =
        """
        select m.handId, m.faan, m.points from MovementRow m where m.accountId = ?1 and m.wins > 0 and m.handId is not null
        and not exists (select 1 from MovementRow r where r.handId = m.handId and r.wins < 0 and r.accountId = ?1 and r.seq > m.seq)
        order by m.faan desc, m.points desc, m.seq desc""";
    return Queries.of(best, BestHand.class, player).setMaxResults(BEST_HANDS).getResultList();
  }
}
