package org.faanbook.projection;

import jakarta.persistence.TypedQuery;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.Form;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** Questions about the past, answered by summing movements. */
public final class Movements {
  private static final int BEST_HANDS = 5;
  private static final int NIGHT_ENDS_AT = 6;

  private static final String SUMS =
      """
      select m.accountId, sum(m.points), sum(m.games), sum(m.hands), sum(m.wins), sum(m.selfDraws), sum(m.dealIns)
      from MovementRow m join CompetitionRow c on c.id = m.competitionId where %s group by m.accountId""";

  /**
   * Whether a result had been played by a moment, however late it was typed in. A competition that
   * was imported, or had yet to be entered, counts from its date. In any other a result counts from
   * when it was logged, or from the end of the night on which it was played and entered.
   */
  private static final String PLAYED_BY =
      """
      (c.date <= :date and (c.importedHands is not null or c.createdOn > c.date and c.createdAt > :at)
        or c.importedHands is null and m.playedAt <= :at
        or c.kind = :night and c.date < :tonight and c.createdOn < :tonight)""";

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

  /** What one hand or side payment that stands paid one account. */
  public record Step(UUID id, UUID account, BigDecimal points) {}

  /** A win that stands. */
  public record BestHand(UUID hand, Integer faan, BigDecimal points) {}

  /** The date of the night that a moment belongs to. A night lasts until 06:00 the next day. */
  public static LocalDate nightOf(Instant moment, ZoneId zone) {
    return moment.atZone(zone).toLocalDateTime().minusHours(NIGHT_ENDS_AT).toLocalDate();
  }

  static Map<UUID, Form> forms(ClubRow club, StandingsFilter filter) {
    StringJoiner where = new StringJoiner(" and ");
    Map<String, Object> values = new HashMap<>();
    bound(where, values, "m.clubId = :club", "club", club.clubId);
    bound(where, values, "c.id = :competition", "competition", filter.competition());
    bound(where, values, "c.date >= :first", "first", filter.from());
    bound(where, values, "c.date <= :last", "last", filter.to());
    Instant at = filter.at();
    bound(where, values, filter.corrected() ? PLAYED_BY : "m.publishedAt <= :at", "at", at);
    if (at != null && filter.corrected()) {
      values.put("date", LocalDate.ofInstant(at, club.timeZone));
      values.put("tonight", nightOf(at, club.timeZone));
      values.put("night", CompetitionKind.NIGHT);
    }
    TypedQuery<Sums> sums = Queries.of(SUMS.formatted(where), Sums.class);
    values.forEach(sums::setParameter);
    return byAccount(sums);
  }

  /** What one event changed for each account. */
  static Map<UUID, Form> ofEvent(LoggedEvent logged) {
    return byAccount(
        Queries.of(
            SUMS.formatted("m.clubId = ?1 and m.seq = ?2"), Sums.class, logged.clubId, logged.seq));
  }

  private static void bound(
      StringJoiner where,
      Map<String, Object> values,
      String test,
      String name,
      @Nullable Object value) {
    if (value != null) {
      where.add(test);
      values.put(name, value);
    }
  }

  private static Map<UUID, Form> byAccount(TypedQuery<Sums> sums) {
    return sums.getResultStream().collect(Collectors.toMap(Sums::account, Sums::form));
  }

  /** These players' hands and side payments in a competition, in the order of play. */
  public static List<Step> steps(UUID competition, List<UUID> players) {
    String steps =
        """
        select coalesce(m.handId, p.id), m.accountId, sum(m.points) from MovementRow m
        left join SidePaymentRow p on m.handId is null and p.clubId = m.clubId and p.seq = m.seq and p.voidedText is null
          and p.gameId in (select g.id from GameRow g join CompetitionRow c on c.id = g.competitionId
            where c.id = ?1 and g.voidedText is null and c.voidedText is null)
        where m.competitionId = ?1 and m.accountId in ?2
        group by m.handId, p.id, m.accountId having p.id is not null or m.handId is not null and sum(m.hands) > 0
        order by min(m.playedAt), min(m.seq)""";
    return Queries.of(steps, Step.class, competition, players).getResultList();
  }

  /** A win stands unless a later correction takes it back, or its game or competition is void. */
  public static List<BestHand> bestHands(UUID player) {
    String best =
        """
        select m.handId, m.faan, m.points from MovementRow m
        where m.accountId = ?1 and m.wins > 0 and m.handId is not null and not m.voiding
        and exists (select 1 from GameRow g join CompetitionRow c on c.id = g.competitionId
          where g.id = m.gameId and g.voidedText is null and c.voidedText is null)
        and not exists (select 1 from MovementRow r where r.handId = m.handId and r.wins < 0 and r.accountId = ?1
          and r.seq > m.seq and not r.voiding)
        order by m.faan desc, m.points desc, m.seq desc""";
    return Queries.of(best, BestHand.class, player).setMaxResults(BEST_HANDS).getResultList();
  }
}
