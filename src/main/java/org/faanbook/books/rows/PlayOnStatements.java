package org.faanbook.books.rows;

import io.quarkus.hibernate.orm.panache.Panache;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Tally;
import org.hibernate.query.NativeQuery;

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
          where s.club_id = :club and c.stake_per_point <> 0 and c.voided_text is null
          union all
          select t.competition_id, coalesce(p.merged_into, t.account_id), -t.points, -t.amount
          from stated_play t left join player p on p.id = t.account_id
          where t.club_id = :club) d
        group by competition_id, account_id) u
      where (not adjustment or points <> 0 or amount <> 0)
      """;

  private static final String AMONG = "and competition_id = any (:competitions)";

  private static final String WITH_TERMS =
      "select w.*, c.name, c.date, c.stake_per_point, c.seq as competition_seq from (%s) w join competition c on c.id = w.competition_id";

  private static final String RESULTS =
      """
      select competition_id, name, date, stake_per_point, adjustment, sum(points), sum(amount) from (%s) r
      group by competition_id, name, date, stake_per_point, adjustment, competition_seq order by date, competition_seq""";

  private PlayOnStatements() {}

  /**
   * What one competition puts on one player's statement, with its name, date and stake as they were
   * then.
   */
  public record Played(
      UUID competition,
      String name,
      LocalDate date,
      BigDecimal stake,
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

  /** What one competition has waiting for one account. */
  public record WaitingAmount(UUID competition, UUID account, BigDecimal amount) {}

  public static List<WaitingAmount> waitingFor(UUID club, Set<UUID> accounts) {
    return query(
            "select competition_id, account_id, amount from (%s) w where account_id = any (:accounts)"
                .formatted(UNSTATED),
            WaitingAmount.class)
        .setParameter("club", club)
        .setParameter("accounts", accounts.toArray(UUID[]::new))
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
    return query(
            RESULTS.formatted(WITH_TERMS.formatted(UNSTATED + "and account_id = :account")),
            Played.class)
        .setParameter("club", club)
        .setParameter("account", account)
        .getResultList();
  }

  public static List<Played> on(StatementRow statement, List<UUID> aliases) {
    return query(
            RESULTS.formatted(
                """
                select t.*, c.seq as competition_seq from stated_play t join competition c on c.id = t.competition_id
                where t.club_id = :club and t.seq = :seq and t.account_id in (:aliases)"""),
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
        insert into stated_play (competition_id, account_id, adjustment, points, amount, name, date, stake_per_point, club_id, seq)
        select competition_id, account_id, adjustment, points, amount, name, date, stake_per_point, :club, :seq from (%s) r"""
                .formatted(WITH_TERMS.formatted(UNSTATED + AMONG)))
        .setParameter("club", statement.clubId)
        .setParameter("competitions", competitions.toArray(UUID[]::new))
        .setParameter("seq", statement.seq)
        .executeUpdate();
  }

  static void release(StatementRow statement) {
    Panache.getSession()
        .createNativeMutationQuery("delete from stated_play where club_id = ?1 and seq = ?2")
        .setParameter(1, statement.clubId)
        .setParameter(2, statement.seq)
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
