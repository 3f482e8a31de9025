package org.faanbook.game;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.app.Ids;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** A request to correct a game in which two players sat in each other's seats from some hand on. */
public record SeatSwap(UUID first, UUID second, int fromHand, LoggedBy loggedBy)
    implements Amendment {
  /**
   * Whether the person keeping score identified players by seat or by name, which decides what part
   * of the record is right.
   */
  public enum LoggedBy implements Coded {
    /** Each result belongs to whoever really sat in that seat. */
    SEAT,
    /** Each result has the right name, but the wrong winds. */
    NAME
  }

  @Override
  public GameEvent decide(Game game, List<Expected> expected, Ids ids) {
    expected.forEach(each -> each.check(game, game.nextNumber()));
    game.requireRoom(0);
    if (first.equals(second)) {
      throw Fault.BAD_VALUE.at("second", "game.swap-two");
    }
    if (fromHand < 1 || fromHand > game.nextNumber()) {
      throw Fault.BAD_VALUE.at("fromHand", "value.range", "fromHand", 1, game.nextNumber());
    }
    List<PlayedHand> hands = new ArrayList<>();
    for (PlayedHand hand : game.hands().subList(fromHand - 1, game.hands().size())) {
      if (!bothIn(hand.chairs())) {
        break;
      }
      hands.add(judgeAgain(game, hand, hands));
    }
    boolean stillSeated = fromHand + hands.size() == game.nextNumber() && bothIn(game.chairs());
    if (hands.isEmpty() && !stillSeated) {
      throw Fault.NOT_AT_TABLE.at("fromHand", "game.swap-not-seated", fromHand);
    }
    List<UUID> chairs = stillSeated ? swap(game.chairs()) : game.chairs();
    return new GameEvent.SeatsSwapped(
        game.id(), ids.correction(), ids.reasonText(), fromHand, chairs, List.copyOf(hands));
  }

  PlayedHand judgeAgain(Game game, PlayedHand hand, List<PlayedHand> earlier) {
    boolean bySeat = loggedBy == LoggedBy.SEAT;
    try {
      Deal deal =
          bySeat || earlier.isEmpty() || hand.dealSet()
              ? hand.deal()
              : game.dealOrder()
                  .after(
                      Stream.concat(game.hands().stream().limit(fromHand - 1L), earlier.stream())
                          .toList())
                  .orElseThrow(() -> Fault.PAST_THE_END.because("game.past-the-end"));
      return new Referee(game.club(), game.rules(), swap(hand.chairs()), deal)
          .judge(
              hand.id(),
              bySeat ? swap(hand.entry()).withNote(hand.entry().noteText()) : hand.entry())
          .withDealSet(hand.dealSet());
    } catch (Refusal refusal) {
      throw refusal
          .fault()
          .at("loggedBy", "game.replay-refused", fromHand + earlier.size(), refusal.reason());
    }
  }

  private boolean bothIn(List<UUID> chairs) {
    return chairs.contains(first) && chairs.contains(second);
  }

  private Entry swap(Entry entry) {
    if (entry instanceof Entry.FalseWin falseWin) {
      return new Entry.FalseWin(swap(falseWin.offender()));
    }
    List<Entry.Win> wins =
        entry.wins().stream()
            .map(
                win ->
                    new Entry.Win(
                        swap(win.winner()),
                        swapIfAny(win.discarder()),
                        swapIfAny(win.liable()),
                        win.claim()))
            .toList();
    return switch (wins.size()) {
      case 0 -> entry;
      case 1 -> wins.get(0);
      default -> new Entry.MultipleWin(wins);
    };
  }

  List<UUID> swap(List<UUID> chairs) {
    return chairs.stream().map(this::swap).toList();
  }

  private UUID swap(UUID player) {
    return player.equals(first) ? second : player.equals(second) ? first : player;
  }

  private @Nullable UUID swapIfAny(@Nullable UUID player) {
    return player == null ? null : swap(player);
  }
}
