package org.faanbook.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** What the hands after a correction would be if their winds and prices were worked out again. */
public record Replay(List<Difference> differences) {
  /**
   * A later hand that would not stay as it is.
   *
   * @param number the hand's number before the correction
   * @param replayed null if the hand could no longer stand, for the reason in {@code refusal}
   */
  public record Difference(
      int number, PlayedHand recorded, @Nullable PlayedHand replayed, @Nullable Refusal refusal) {}

  /**
   * The refusal of a correction because of its effect on later hands. It lists what replaying them
   * would change.
   */
  public static final class Stopped extends Refusal {
    private static final long serialVersionUID = 1L;

    private final transient Replay replay;

    private Stopped(Fault fault, Message reason, Replay replay) {
      super(fault, "laterHands", reason);
      this.replay = replay;
    }

    public List<Difference> differences() {
      return replay.differences();
    }
  }

  /** Replays the game's hands from a number on, as if they followed {@code earlier}. */
  static Replay of(Game game, List<PlayedHand> earlier, int firstNumber, Optional<Deal> firstDeal) {
    List<PlayedHand> dealt = new ArrayList<>(earlier);
    List<Difference> differences = new ArrayList<>();
    Optional<Deal> deal = firstDeal;
    for (int number = firstNumber; number <= game.hands().size(); number++) {
      PlayedHand recorded = game.hands().get(number - 1);
      if (recorded.dealSet()) {
        break;
      }
      if (deal.isEmpty()) {
        Refusal tooLate = Fault.PAST_THE_END.because("game.past-the-end");
        differences.add(new Difference(number, recorded, null, tooLate));
        continue;
      }
      Referee referee = new Referee(game.club(), game.rules(), recorded.chairs(), deal.get());
      if (!referee.deal().equals(recorded.deal())) {
        differences.add(judgeAgain(referee, number, recorded));
      }
      dealt.add(referee.unpriced(recorded.id(), recorded.entry()));
      deal = game.dealOrder().after(dealt);
    }
    return new Replay(List.copyOf(differences));
  }

  private static Difference judgeAgain(Referee referee, int number, PlayedHand recorded) {
    try {
      return new Difference(number, recorded, referee.judge(recorded.id(), recorded.entry()), null);
    } catch (Refusal refusal) {
      return new Difference(number, recorded, null, refusal);
    }
  }

  /**
   * Returns the refusal that asks the organiser to keep or replay the later hands, because only
   * they know what the table really did.
   */
  Stopped question() {
    return new Stopped(Fault.CHANGES_LATER_HANDS, Message.of("game.changes-later-hands"), this);
  }

  /** Returns the changed hands, or throws {@link Stopped} if any of them is no longer legal. */
  List<PlayedHand> hands() {
    List<PlayedHand> hands = new ArrayList<>();
    for (Difference difference : differences) {
      Refusal refusal = difference.refusal();
      if (refusal != null) {
        Message reason = Message.of("game.replay-refused", difference.number(), refusal.reason());
        throw new Stopped(refusal.fault(), reason, this);
      }
      hands.add(requireNonNull(difference.replayed()));
    }
    return List.copyOf(hands);
  }
}
