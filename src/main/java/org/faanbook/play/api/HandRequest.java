package org.faanbook.play.api;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.game.Entry;
import org.faanbook.game.Expected;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** How a hand ended. Players are ids, and the game supplies the winds. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "win", value = HandRequest.WinRequest.class),
  @JsonSubTypes.Type(name = "multiple-win", value = HandRequest.MultipleWinRequest.class),
  @JsonSubTypes.Type(name = "draw", value = HandRequest.DrawRequest.class),
  @JsonSubTypes.Type(name = "false-win", value = HandRequest.FalseWinRequest.class)
})
@Schema(
    oneOf = {
      HandRequest.WinRequest.class,
      HandRequest.MultipleWinRequest.class,
      HandRequest.DrawRequest.class,
      HandRequest.FalseWinRequest.class
    })
public sealed interface HandRequest {
  /** The number that the sender expects the hand to get. */
  @Nullable Integer number();

  /** The game's version as the sender last saw it. */
  @Nullable Integer version();

  /** The table's remark on this hand. */
  @Nullable String note();

  /** Returns the entry without its note, which has first to be kept beside the log. */
  Entry entry();

  default Expected expected() {
    return new Expected(number(), version());
  }

  /** One winner. */
  record WinRequest(
      @Nullable Integer number,
      @Nullable Integer version,
      UUID winner,
      @Nullable UUID discarder,
      @Nullable Boolean selfDraw,
      @Nullable UUID liable,
      @Nullable WrittenHand hand,
      @Nullable Integer faan,
      @Nullable Boolean robbedKong,
      @Schema(description = WinFields.CALLED) @Nullable List<String> called,
      @Nullable String note)
      implements HandRequest {
    @Override
    public Entry entry() {
      WinFields.requireOneSource(discarder, selfDraw);
      return new Entry.Win(
          winner, discarder, liable, WinFields.claim(hand, faan, robbedKong, called));
    }
  }

  /** Several winners on one discard. */
  record MultipleWinRequest(
      @Nullable Integer number,
      @Nullable Integer version,
      UUID discarder,
      List<SharedWin> wins,
      @Nullable String note)
      implements HandRequest {
    @Override
    public Entry entry() {
      List<Entry.Win> entries = new ArrayList<>();
      for (SharedWin win : wins) {
        Claim claim =
            Refusal.within(
                "wins[" + entries.size() + "]",
                () -> WinFields.claim(win.hand(), win.faan(), win.robbedKong(), win.called()));
        entries.add(new Entry.Win(win.winner(), discarder, win.liable(), claim));
      }
      return new Entry.MultipleWin(List.copyOf(entries));
    }
  }

  /** One of several wins on a discard. */
  record SharedWin(
      UUID winner,
      @Nullable UUID liable,
      @Nullable WrittenHand hand,
      @Nullable Integer faan,
      @Nullable Boolean robbedKong,
      @Schema(description = WinFields.CALLED) @Nullable List<String> called) {}

  /** Nobody won. */
  record DrawRequest(@Nullable Integer number, @Nullable Integer version, @Nullable String note)
      implements HandRequest {
    @Override
    public Entry entry() {
      return new Entry.Draw();
    }
  }

  /** A win was declared that was none. */
  record FalseWinRequest(
      @Nullable Integer number, @Nullable Integer version, UUID offender, @Nullable String note)
      implements HandRequest {
    @Override
    public Entry entry() {
      return new Entry.FalseWin(offender);
    }
  }
}
