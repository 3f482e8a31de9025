package org.faanbook.projection;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.faanbook.competition.Form;
import org.faanbook.journal.Journal;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.ledger.Money;
import org.faanbook.rules.Points;

/**
 * Posts many figures at once to standings, balances and movements, as {@link StandingsUpdater}
 * would. It takes two statements for all of a night's players, where that takes several for each,
 * and one import may have 600,000 of them.
 */
public final class BulkStandings {
  private static final String CHANGES =
      """
      unnest(?, ?, ?, ?, ?, ?, ?, ?) with ordinality
        as c (account, points, games, hands, wins, self_draws, deal_ins, amount, line)""";

  private static final String ADD_TO_STANDINGS =
      """
      insert into standing as s
        (club_id, competition_id, account_id, points, games, hands, wins, self_draws, deal_ins, amount)
      select ?, ?, account, points, games, hands, wins, self_draws, deal_ins, amount from %s
      on conflict (competition_id, account_id) do update set
        points = s.points + excluded.points, games = s.games + excluded.games,
        hands = s.hands + excluded.hands, wins = s.wins + excluded.wins,
        self_draws = s.self_draws + excluded.self_draws, deal_ins = s.deal_ins + excluded.deal_ins,
        amount = s.amount + excluded.amount"""
          .formatted(CHANGES);

  private static final String ADD_TO_STANDINGS_AND_ACCOUNTS =
      """
      with added as (%s)
      update account a set
        points = a.points + c.points, games = a.games + c.games, hands = a.hands + c.hands,
        wins = a.wins + c.wins, self_draws = a.self_draws + c.self_draws,
        deal_ins = a.deal_ins + c.deal_ins, amount = a.amount + c.amount
      from %s where a.id = c.account"""
          .formatted(ADD_TO_STANDINGS, CHANGES);

  private static final String ADD_MOVEMENTS =
      """
      insert into movement (club_id, seq, competition_id, published_at, played_at,
        line, step, account_id, points, faan, games, hands, wins, self_draws, deal_ins)
      select ?, ?, ?, ?, ?, line, line, account, points, 0, games, hands, wins, self_draws, deal_ins
      from %s"""
          .formatted(CHANGES);

  private BulkStandings() {}

  private record Total(UUID account, Points points, Money amount) {}

  /** Adds to each account's figures in a night. Rows that were loaded before may be detached. */
  public static void post(
      ProjectionStep step, UUID competition, Map<UUID, Form> byId, Instant playedAt) {
    if (CompetitionRow.get(competition).voided()) {
      StandingsUpdater standings = step.standings(CompetitionRow.get(competition));
      new TreeMap<>(byId).forEach((id, form) -> standings.adjust(id, form, playedAt));
    } else {
      addToFigures(competition, addMovements(step, competition, byId, playedAt), step.logged().seq);
    }
  }

  /**
   * Stores the movements only, for a night that comes in several events. Changing its standings
   * with each would take quadratic time, because PostgreSQL steps over every earlier version of a
   * row until the commit.
   */
  public static void postLater(
      ProjectionStep step, UUID competition, Map<UUID, Form> byId, Instant playedAt) {
    addMovements(step, competition, byId, playedAt);
  }

  /** Adds to the figures what so many events, ending with this one, have left for later. */
  public static void catchUp(ProjectionStep step, UUID competition, int events) {
    long firstSeq = step.logged().seq - events + 1;
    Map<UUID, Form> forms = new TreeMap<>();
    Sql.list(
            """
            select account_id, sum(points), sum(games), sum(hands), sum(wins), sum(self_draws), sum(deal_ins)
            from movement where club_id = ? and seq >= ? group by account_id""",
            row ->
                Map.entry(
                    row.getObject(1, UUID.class),
                    new Form(
                        Points.of(row.getBigDecimal(2)),
                        row.getInt(3),
                        row.getInt(4),
                        row.getInt(5),
                        row.getInt(6),
                        row.getInt(7))),
            step.club(),
            firstSeq)
        .forEach(sum -> forms.put(sum.getKey(), sum.getValue()));
    addToFigures(competition, forms, firstSeq);
  }

  /** Returns the same forms, by the accounts that the ids now stand for. */
  private static Map<UUID, Form> addMovements(
      ProjectionStep step, UUID competition, Map<UUID, Form> byId, Instant playedAt) {
    Map<UUID, Form> forms = new TreeMap<>();
    byId.forEach((id, form) -> forms.merge(PlayerRow.accountOf(id), form, Form::plus));
    LoggedEvent logged = step.logged();
    run(
        ADD_MOVEMENTS,
        List.of(logged.clubId, logged.seq, competition, logged.recordedAt, playedAt),
        forms,
        Map.of());
    return forms;
  }

  private static void addToFigures(UUID competition, Map<UUID, Form> forms, long firstSeq) {
    // A night that the event before these created has no standings to look for.
    boolean first = CompetitionRow.get(competition).seq == firstSeq - 1;
    if (!first && Sql.hasLoaded(StandingRow.class)) {
      Journal.flush();
    }
    CompetitionRow night = CompetitionRow.get(competition);
    Map<UUID, Money> amounts = moneyMoved(night, forms, first);
    // Rounding the night's totals can move an odd cent of somebody who is not in these hands.
    amounts.keySet().forEach(account -> forms.putIfAbsent(account, Form.NONE));
    run(ADD_TO_STANDINGS, List.of(night.clubId, competition), forms, amounts);
    forms.forEach(
        (id, form) -> {
          AccountRow account = AccountRow.get(id);
          account.add(form);
          account.add(amounts.getOrDefault(id, Money.ZERO));
        });
  }

  private static Map<UUID, Money> moneyMoved(
      CompetitionRow night, Map<UUID, Form> forms, boolean first) {
    if (night.stake().isZero()) {
      return Map.of();
    }
    List<Total> before = first ? List.of() : totals(night.id);
    Map<UUID, Points> totals = new HashMap<>();
    before.forEach(total -> totals.put(total.account(), total.points()));
    forms.forEach((account, form) -> totals.merge(account, form.points(), Points::plus));
    Map<UUID, Money> moved = new HashMap<>(night.stake().value(totals, night.coin));
    before.forEach(total -> moved.merge(total.account(), total.amount().negated(), Money::plus));
    moved.values().removeIf(amount -> amount.signum() == 0);
    return moved;
  }

  private static List<Total> totals(UUID competition) {
    return Sql.list(
        "select account_id, points, amount from standing where competition_id = ?",
        row ->
            new Total(
                row.getObject(1, UUID.class),
                Points.of(row.getBigDecimal(2)),
                new Money(row.getBigDecimal(3))),
        competition);
  }

  /** Adds one hand's figures to standings and accounts, none of which may be loaded. */
  static void addHand(CompetitionRow competition, Map<UUID, Form> forms, Map<UUID, Money> amounts) {
    List<Object> parameters = new ArrayList<>(List.of(competition.clubId, competition.id));
    parameters.addAll(changes(forms, amounts));
    run(ADD_TO_STANDINGS_AND_ACCOUNTS, parameters, forms, amounts);
  }

  private static void run(
      String sql, List<Object> leading, Map<UUID, Form> forms, Map<UUID, Money> amounts) {
    Sql.update(sql, Stream.concat(leading.stream(), changes(forms, amounts).stream()).toArray());
  }

  /** The parameters of {@link #CHANGES}. */
  private static List<Object> changes(Map<UUID, Form> forms, Map<UUID, Money> amounts) {
    List<Object> parameters = new ArrayList<>();
    parameters.add(forms.keySet().toArray(UUID[]::new));
    parameters.add(
        forms.values().stream().map(form -> form.points().decimal()).toArray(BigDecimal[]::new));
    Stream.<Function<Form, Integer>>of(
            Form::games, Form::hands, Form::wins, Form::selfDraws, Form::dealIns)
        .forEach(
            count -> parameters.add(forms.values().stream().map(count).toArray(Integer[]::new)));
    parameters.add(
        forms.keySet().stream()
            .map(account -> amounts.getOrDefault(account, Money.ZERO).amount())
            .toArray(BigDecimal[]::new));
    return parameters;
  }
}
