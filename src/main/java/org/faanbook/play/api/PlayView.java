package org.faanbook.play.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.game.Entry;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.KeptText;
import org.faanbook.rules.Points;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Score;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.text.Coded;
import org.faanbook.tile.Wind;
import org.jspecify.annotations.Nullable;

/** What was played in a hand, and what it paid. A single win's fields stand beside the others. */
public record PlayView(
    HandType type,
    Wind roundWind,
    UUID dealer,
    @Schema(
            description =
                "East, south, west and north in this hand. A table of three has no north.")
        List<UUID> seats,
    @JsonUnwrapped @Nullable WinView win,
    @Nullable List<WinView> wins,
    @Nullable UUID discarder,
    @Nullable Boolean selfDraw,
    @Nullable UUID offender,
    Map<UUID, Points> payments,
    @Schema(description = "What the club's own account received, if anything.")
        @Nullable Points clubReceives,
    boolean dealPassed,
    @Nullable String note) {

  /** How the hand ended. */
  public enum HandType implements Coded {
    WIN,
    MULTIPLE_WIN,
    DRAW,
    FALSE_WIN
  }

  /** A winner, what they showed, and its faan. */
  public record WinView(
      UUID winner,
      @Nullable UUID liable,
      @Nullable WrittenHand hand,
      @Nullable List<String> called,
      @Nullable Boolean robbedKong,
      @JsonUnwrapped ScoreView score) {}

  public static PlayView of(PlayedHand hand) {
    Entry entry = hand.entry();
    HandType type = typeOf(entry);
    List<WinView> wins =
        IntStream.range(0, hand.scores().size())
            .mapToObj(index -> view(entry.wins().get(index), hand.scores().get(index)))
            .toList();
    Map<UUID, Points> payments = new LinkedHashMap<>();
    hand.chairs().forEach(player -> payments.put(player, hand.net(player)));
    Points toClub = hand.clubShare();
    return new PlayView(
        type,
        hand.deal().roundWind(),
        hand.dealer(),
        hand.seats().stream().map(hand::playerAt).toList(),
        type == HandType.WIN ? wins.get(0) : null,
        type == HandType.MULTIPLE_WIN ? wins : null,
        entry.discarder(),
        type == HandType.WIN ? entry.discarder() == null : null,
        entry instanceof Entry.FalseWin falseWin ? falseWin.offender() : null,
        payments,
        toClub.signum() == 0 ? null : toClub,
        hand.dealPassed(),
        entry.noteText() == null ? null : KeptText.read(entry.noteText()));
  }

  private static HandType typeOf(Entry entry) {
    if (entry instanceof Entry.Win) {
      return HandType.WIN;
    }
    if (entry instanceof Entry.MultipleWin) {
      return HandType.MULTIPLE_WIN;
    }
    return entry instanceof Entry.Draw ? HandType.DRAW : HandType.FALSE_WIN;
  }

  private static WinView view(Entry.Win win, Score score) {
    Claim claim = win.claim();
    return new WinView(
        win.winner(),
        win.liable(),
        WrittenHand.shownIn(claim).orElse(null),
        WinFields.called(claim),
        claim.robbedKong() ? true : null,
        ScoreView.of(score, claim));
  }
}
