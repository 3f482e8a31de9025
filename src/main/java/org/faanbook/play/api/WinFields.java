package org.faanbook.play.api;

import org.faanbook.scoring.Claim;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** The choices that every request with a win in it must make in the same way. */
final class WinFields {
  private WinFields() {}

  static void requireOneSource(@Nullable Object discarder, @Nullable Boolean selfDraw) {
    if ((discarder != null) == Boolean.TRUE.equals(selfDraw)) {
      Fault fault = discarder == null ? Fault.MISSING_FIELD : Fault.BAD_FIELD;
      throw fault.at("discarder", "request.discarder-or-self-draw");
    }
  }

  static Claim claim(
      @Nullable WrittenHand hand, @Nullable Integer faan, @Nullable Boolean robbedKong) {
    boolean robbed = Boolean.TRUE.equals(robbedKong);
    if (hand == null) {
      if (faan == null) {
        throw Fault.MISSING_FIELD.at("hand", "request.hand-or-faan");
      }
      return new Claim.Counted(faan, robbed);
    }
    if (faan != null) {
      throw Fault.BAD_FIELD.at("faan", "request.hand-or-faan");
    }
    if (robbed) {
      throw Fault.BAD_FIELD.at("robbedKong", "request.robbed-kong-with-hand");
    }
    return Refusal.within("hand", hand::read);
  }
}
