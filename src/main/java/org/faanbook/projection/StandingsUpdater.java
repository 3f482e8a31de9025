package org.faanbook.projection;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.competition.Form;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Transfer;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** Posts what one event changes to standings, balances and movements. */
public final class StandingsUpdater {
  private final LoggedEvent logged;
  private final CompetitionRow competition;
  private final Map<UUID, Form> posted = new HashMap<>();
  private final ProjectionStep step;
  private final Map<UUID, Points> moved = new HashMap<>();
  private final boolean inDatabase;
  private final Map<UUID, Form> toAdd = new HashMap<>();
  private int lines;
  private int steps;

  StandingsUpdater(ProjectionStep step, CompetitionRow competition) {
    this.step = step;
    this.competition = competition;
    logged = step.logged();
    inDatabase = step.addsInDatabase(StandingRow.class, AccountRow.class);
  }

  /** Changes a balance and no standing, as a payment does. */
  public static void addToBalance(UUID account, Money change) {
    AccountRow.get(account).add(change);
  }

  void sitDown(UUID player) {
    adjust(player, Form.ONE_GAME, logged.recordedAt);
  }

  /** A change that belongs to no hand, such as a penalty or a total from paper. */
  public void adjust(UUID account, Form change, Instant playedAt) {
    steps++;
    post(account, change, playedAt, null, 0, false);
    if (competition.voided()) {
      // An import can be undone while its night is void. The change then waits for a restore.
      post(account, change.reversed(), playedAt, null, 0, true);
    }
  }

  /** Points that move outside any hand. A sign of -1 takes them back. */
  void transfer(List<Transfer> transfers, int sign) {
    transfer(transfers, sign, logged.recordedAt);
  }

  /** The same, for a change to something that happened earlier. */
  void transfer(List<Transfer> transfers, int sign, Instant playedAt) {
    Transfer.accounts(transfers)
        .forEach(
            account ->
                adjust(account, Form.of(Transfer.net(transfers, account).times(sign)), playedAt));
  }

  /** What has been posted so far, by the ids that the event used. */
  Map<UUID, Form> posted() {
    return posted;
  }

  void add(HandRow row, PlayedHand hand) {
    steps++;
    hand.accounts()
        .forEach(account -> post(account, Form.in(hand, account), row, hand.faanOf(account)));
    step.count(hand, 1);
  }

  void reverse(HandRow row) {
    steps++;
    PlayedHand hand = row.played();
    hand.accounts()
        .forEach(
            account ->
                post(account, Form.in(hand, account).reversed(), row, -hand.faanOf(account)));
    step.count(hand, -1);
  }

  /**
   * Turns the points that moved into money. If they come to whole coins, nobody's rounding changes,
   * so the competition's other players need not be loaded.
   */
  void finish() {
    Optional<Map<UUID, Money>> exact = inWholeCoins();
    if (inDatabase) {
      BulkStandings.addHand(competition, toAdd, exact.orElse(Map.of()));
    } else {
      exact
          .orElse(Map.of())
          .forEach((account, amount) -> pay(StandingRow.of(competition, account), amount));
    }
    if (exact.isEmpty()) {
      revalue(competition);
    }
  }

  private Optional<Map<UUID, Money>> inWholeCoins() {
    Map<UUID, Money> amounts = new HashMap<>();
    for (Map.Entry<UUID, Points> each : moved.entrySet()) {
      BigDecimal amount =
          each.getValue().decimal().multiply(competition.stakePerPoint).stripTrailingZeros();
      if (!competition.coin.divides(amount)) {
        return Optional.empty();
      }
      amounts.put(each.getKey(), new Money(amount));
    }
    boolean balanced = moved.values().stream().mapToLong(Points::hundredths).sum() == 0;
    return balanced ? Optional.of(amounts) : Optional.empty();
  }

  /** Changes an account's standing and its overall figures. The caller stores the movement. */
  void addToFigures(UUID account, Form change) {
    if (inDatabase) {
      toAdd.merge(account, change, Form::plus);
    } else {
      StandingRow.of(competition, account).add(change);
      AccountRow.get(account).add(change);
    }
    if (change.points().signum() != 0) {
      moved.merge(account, change.points(), Points::plus);
    }
  }

  private void post(UUID loggedAs, Form change, HandRow hand, int faan) {
    post(loggedAs, change, hand.playedAt, hand.id, faan, false);
  }

  private void post(
      UUID loggedAs,
      Form change,
      Instant playedAt,
      @Nullable UUID hand,
      int faan,
      boolean voiding) {
    posted.merge(loggedAs, change, Form::plus);
    UUID account = PlayerRow.accountOf(loggedAs);
    addToFigures(account, change);

    MovementRow movement = new MovementRow();
    movement.clubId = logged.clubId;
    movement.seq = logged.seq;
    movement.line = ++lines;
    movement.step = steps;
    movement.accountId = account;
    movement.competitionId = competition.id;
    movement.gameId = logged.gameId;
    movement.handId = hand;
    movement.voiding = voiding;
    movement.publishedAt = logged.recordedAt;
    movement.playedAt = playedAt;
    movement.points = change.points().decimal();
    movement.faan = faan;
    movement.games = change.games();
    movement.hands = change.hands();
    movement.wins = change.wins();
    movement.selfDraws = change.selfDraws();
    movement.dealIns = change.dealIns();
    step.rows().add(movement);
  }

  /** Totals are rounded, not hands, so a hand at one table can move an odd cent at another. */
  static void revalue(CompetitionRow competition) {

    List<StandingRow> rows = StandingRow.ofCompetition(competition.id);
    Map<UUID, Points> totals =
        rows.stream().collect(Collectors.toMap(StandingRow::account, row -> row.form().points()));
    Map<UUID, Money> amounts = competition.stake().value(totals, competition.coin);
    for (StandingRow row : rows) {
      pay(row, requireNonNull(amounts.get(row.accountId)).minus(row.money()));
    }
  }

  private static void pay(StandingRow row, Money change) {
    if (change.signum() != 0) {
      row.add(change);
      AccountRow.get(row.accountId).add(change);
    }
  }
}
