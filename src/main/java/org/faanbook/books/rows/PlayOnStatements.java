package org.faanbook.books.rows;

import io.quarkus.hibernate.orm.panache.Panache;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Tally;
import org.hibernate.query.NativeQuery;
import org.jspecify.annotations.Nullable;

/**
 * How much of each standing the statements have taken. Whatever a standing has beyond that goes on
 * the next: as play the first time, and as an adjustment after that. So recording or correcting a
 * hand costs the books nothing.
 */
public final class PlayOnStatements {
  private static final String UNSTATED =
      """
      select * from (
        select competition_id, account_id,
          exists (select from stated_play e where e.competition_id = d.competition_id) as adjustment,
          sum(points) as points, sum(amount) as amount
        from (
          select s.competition_id, s.account_id, s.points, s.amount
          from standing s join competition c on c.id = s.competition_id
          where s.club_id = :club and c.stake_per_point <> 0
          union all
          select t.competition_id, coalesce(p.merged_into, t.account_id), -t.points, -t.amount
          from stated_play t left join player p on p.id = t.account_id
          where t.club_id = :club) d
        group by competition_id, account_id) u
      where (not adjustment or points <> 0 or amount <> 0)
      """;

  private static final String AMONG = "and competition_id = any (:competitions)";

  private static final String RESULTS =
      """
      select r.competition_id, c.name, c.date, c.stake_per_point, r.adjustment, sum(r.points), sum(r.amount)
      from (%s) r left join competition c on c.id = r.competition_id
      group by r.competition_id, c.id, r.adjustment order by c.date, c.seq""";

  private PlayOnStatements() {}

  /**
   * What one competition puts on one player's statement. One whose import was undone has no name,
   * date or stake.
   */
  public record Played(
      UUID competition,
      @Nullable String name,
      @Nullable LocalDate date,
      @Nullable BigDecimal stake,
      Boolean adjustment,
      BigDecimal points,
      BigDecimal amount) {
    public Section section() {
      return sectionOf(adjustment);
    }
  }

  /** One account's play, or its adjustments. */
  public record PlaySum(UUID account, Boolean adjustment, BigDecimal amount) {}

  /** A competition that has something for the next statement. */
  public record WaitingPlay(UUID competition, LocalDate date, Long seq, Boolean adjustment) {}

  /** Oldest first. */
  public static List<WaitingPlay> waiting(UUID club) {
    return query(
            """
        select distinct w.competition_id, c.date, c.seq, w.adjustment
        from (%s) w join competition c on c.id = w.competition_id order by c.date, c.seq"""
                .formatted(UNSTATED),
            WaitingPlay.class)
        .setParameter("club", club)
        .getResultList();
  }

  /** Adds up what these competitions have waiting. */
  public static void tally(UUID club, List<UUID> competitions, Tally tally) {
    query(
            "select account_id, adjustment, sum(amount) from (%s) w group by 1, 2"
                .formatted(UNSTATED + AMONG),
            PlaySum.class)
        .setParameter("club", club)
        .setParameter("competitions", competitions.toArray(UUID[]::new))
        .getResultList()
        .forEach(
            sum -> tally.add(sum.account(), sectionOf(sum.adjustment()), new Money(sum.amount())));
  }

  public static List<Played> unstated(UUID club, UUID account) {
    return query(RESULTS.formatted(UNSTATED + "and account_id = :account"), Played.class)
        .setParameter("club", club)
        .setParameter("account", account)
        .getResultList();
  }

  public static List<Played> on(StatementRow statement, List<UUID> aliases) {
    return query(
            RESULTS.formatted(
                "select * from stated_play where club_id = :club and seq = :seq and account_id in (:aliases)"),
            Played.class)
        .setParameter("club", statement.clubId)
        .setParameter("seq", statement.seq)
        .setParameterList("aliases", aliases)
        .getResultList();
  }

  /**
   * The event at which a statement last took this competition before another event; 0 if none had.
   */
  public static long lastTaken(UUID competition, long beforeSeq) {
    return query(
            "select coalesce(max(seq), 0) from stated_play where competition_id = ?1 and seq < ?2",
            Long.class)
        .setParameter(1, competition)
        .setParameter(2, beforeSeq)
        .getSingleResult();
  }

  static void take(StatementRow statement, List<UUID> competitions) {
    Panache.getSession().flush();
    Panache.getSession()
        .createNativeMutationQuery(
            """
        insert into stated_play (competition_id, account_id, adjustment, points, amount, club_id, seq)
        select w.*, :club, :seq from (%s) w"""
                .formatted(UNSTATED + AMONG))
        .setParameter("club", statement.clubId)
        .setParameter("competitions", competitions.toArray(UUID[]::new))
        .setParameter("seq", statement.seq)
        .executeUpdate();
  }

  private static Section sectionOf(boolean adjustment) {
    return adjustment ? Section.ADJUSTMENTS : Section.PLAY;
  }

  private static <T> NativeQuery<T> query(String sql, Class<T> row) {
    Panache.getSession().flush();
    return Panache.getSession().createNativeQuery(sql, row);
  }
}
