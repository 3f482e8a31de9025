package org.faanbook.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.tile.Wind;
import org.jspecify.annotations.Nullable;

/**
 * The current state of a game, built from its events. It is immutable: a method that takes a
 * request checks it and returns the event to store.
 *
 * @param chairs who sits where now, starting from the first dealer's chair
 * @param players everyone who has sat here
 * @param hands the hands that have not been voided, numbered from 1 in this order
 * @param setDeal the next hand's deal, if it was set manually
 * @param version how many events the game has had
 * @param finished whether somebody ended it; a game is also over when its last deal has passed
 * @param paper its totals, if they were entered from paper
 * @param dropIn whether it goes on until somebody ends it, with any number of people passing
 *     through
 * @param sidePayments those that have not been voided
 */
public record Game(
    UUID id,
    UUID club,
    Rules rules,
    List<UUID> chairs,
    List<UUID> players,
    List<PlayedHand> hands,
    @Nullable Deal setDeal,
    int version,
    boolean finished,
    @Nullable Paper paper,
    boolean dropIn,
    List<SidePayment> sidePayments) {

  public static final int MOST_HANDS = 2_000;
  public static final int MOST_EVENTS = 5_000;

  /** A drop-in game has no limit of its own, but each newcomer is one of its events. */
  public static final int MOST_PLAYERS = 12;

  /** A game of a fixed length, with no side payments. */
  public Game(
      UUID id,
      UUID club,
      Rules rules,
      List<UUID> chairs,
      List<UUID> players,
      List<PlayedHand> hands,
      @Nullable Deal setDeal,
      int version,
      boolean finished,
      @Nullable Paper paper) {
    this(
        id, club, rules, chairs, players, hands, setDeal, version, finished, paper, false,
        List.of());
  }

  /** Starts a game of a fixed length for four players, which any competition can hold. */
  public static GameEvent.Started start(UUID id, UUID competition, List<UUID> chairs) {
    if (chairs.size() != 4 || Set.copyOf(chairs).size() != 4) {
      throw Fault.BAD_VALUE.at("seats", "game.four-players");
    }
    return new GameEvent.Started(id, competition, List.copyOf(chairs));
  }

  /** Starts a game on a club night, where a table may also have three players and no north. */
  public static GameEvent.Started startOnNight(
      UUID id, UUID competition, List<UUID> chairs, boolean dropIn) {
    if (chairs.size() < 3 || chairs.size() > 4 || Set.copyOf(chairs).size() != chairs.size()) {
      throw Fault.BAD_VALUE.at("seats", "game.three-or-four-players");
    }
    return new GameEvent.Started(id, competition, List.copyOf(chairs), null, null, dropIn);
  }

  /** Builds a game from its events, the first of which must be {@link GameEvent.Started}. */
  public static Game from(List<GameEvent> events, UUID club, Rules rules) {
    return GameFold.of(events, club, rules);
  }

  public int nextNumber() {
    return hands.size() + 1;
  }

  /** The deal of the next hand, or none once the game is over. */
  public Optional<Deal> next() {
    return finished ? Optional.empty() : dealAfterLastHand();
  }

  public Points total(UUID account) {
    return Stream.concat(
            hands.stream().map(hand -> hand.net(account)),
            sidePayments.stream().map(payment -> payment.net(account)))
        .reduce(paper == null ? Points.ZERO : paper.net(account), Points::plus);
  }

  public GameEvent.HandRecorded record(UUID handId, Entry entry, Expected expected) {
    Deal deal = requireOpen(expected);
    requireRoom(1);
    PlayedHand hand = new Referee(club, rules, chairs, deal).judge(handId, entry);
    return new GameEvent.HandRecorded(id, hand.withDealSet(setDeal != null));
  }

  /** A game that is over still takes one, because horses are paid after a hand, even the last. */
  public GameEvent.SidePaid payOnTheSide(
      UUID paymentId, UUID reasonText, Map<UUID, Points> points, Expected expected) {
    expected.check(this, nextNumber());
    requireRoom(0);
    return new GameEvent.SidePaid(id, SidePayment.of(this, paymentId, reasonText, points));
  }

  public GameEvent.SidePaymentVoided voidSidePayment(
      UUID paymentId, UUID reasonText, Expected expected) {
    expected.check(this, nextNumber());
    requireRoom(0);
    if (sidePayments.stream().noneMatch(each -> each.id().equals(paymentId))) {
      throw Fault.ALREADY_DONE.because("side.already-void");
    }
    return new GameEvent.SidePaymentVoided(id, paymentId, reasonText);
  }

  public GameEvent.ChairTaken takeChair(UUID leaving, UUID taking, Expected expected) {
    requireOpen(expected);
    return giveChair(leaving, taking);
  }

  public GameEvent.TotalsEntered enterTotals(
      List<Points> byChair, Points clubShare, Expected expected) {
    expected.check(this, nextNumber());
    requireRoom(0);
    return new GameEvent.TotalsEntered(id, Paper.of(this, byChair, clubShare));
  }

  /** Enters totals that were counted in chips, where every chair began with {@code stack}. */
  public GameEvent.TotalsEntered enterChips(
      List<Points> byChair, Points stack, Points clubShare, Expected expected) {
    return enterTotals(Paper.lessStack(byChair, stack, clubShare), clubShare, expected);
  }

  public GameEvent.Resumed resume() {
    if (!finished) {
      throw Fault.OUT_OF_TURN.because("paper.not-ended");
    }
    requireRoom(0);
    return new GameEvent.Resumed(id);
  }

  GameEvent.ChairTaken giveChair(UUID leaving, UUID taking) {
    requireRoom(0);
    if (chairs.contains(taking)) {
      throw Fault.BAD_VALUE.at("taking", "game.already-seated");
    }
    if (!dropIn && !players.contains(taking) && players.size() >= MOST_PLAYERS) {
      throw Fault.LIMIT_REACHED.because("limit.game-players", MOST_PLAYERS);
    }
    return new GameEvent.ChairTaken(id, chairOf("leaving", leaving), taking);
  }

  /**
   * Sets the next hand's round wind and dealer manually. This also lets a game continue after its
   * last deal has passed, unless somebody ended it.
   */
  public GameEvent.DealSet setDeal(Wind roundWind, UUID dealer, Expected expected) {
    expected.check(this, nextNumber());
    if (finished) {
      throw Fault.GAME_OVER.because("game.over");
    }
    requireRoom(0);
    if (roundWind.ordinal() >= rules.winds()) {
      throw Fault.BAD_VALUE.at(
          "roundWind", "game.no-such-round", Wind.at(rules.winds() - 1).label());
    }
    return new GameEvent.DealSet(id, new Deal(roundWind, chairOf("dealer", dealer)));
  }

  Optional<Deal> dealAfterLastHand() {
    return setDeal != null ? Optional.of(setDeal) : dealOrder().after(hands);
  }

  DealOrder dealOrder() {
    return new DealOrder(rules, dropIn);
  }

  /** Whether there is such a hand, and its deal depends on the hands before it. */
  boolean followsFromEarlier(int number) {
    return number <= hands.size() && !hands.get(number - 1).dealSet();
  }

  void requireRoom(int newHands) {
    if (hands.size() + newHands > MOST_HANDS || version >= MOST_EVENTS) {
      throw Fault.LIMIT_REACHED.because("limit.game", MOST_HANDS, MOST_EVENTS);
    }
  }

  private Deal requireOpen(Expected expected) {
    expected.check(this, nextNumber());
    return next().orElseThrow(() -> Fault.GAME_OVER.because("game.over"));
  }

  private int chairOf(String field, UUID player) {
    if (!chairs.contains(player)) {
      throw Fault.NOT_AT_TABLE.at(field, "game.not-at-table", field);
    }
    return chairs.indexOf(player);
  }
}
