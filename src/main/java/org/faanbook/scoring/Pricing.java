package org.faanbook.scoring;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Tariff;
import org.faanbook.tile.Wind;
import org.jspecify.annotations.Nullable;

/** Says who pays a winner, and how much. */
public final class Pricing {
  private static final int LOSERS = 3;
  private static final int HALF_PAYMENT_DISCARDER = 2;
  private static final int HALF_PAYMENT_OTHERS = 1;

  private Pricing() {}

  /** What one seat pays the winner. */
  public record Share(Wind payer, Points points) {}

  public static List<Share> shares(Declaration win, int faan, Rules rules) {
    return shares(win, faan, rules, Wind.ALL);
  }

  /** Prices a win at a table where only these seats are taken. An empty seat pays nothing. */
  public static List<Share> shares(Declaration win, int faan, Rules rules, List<Wind> seats) {
    Points unit = unit(win.selfDraw(), win.claim(), faan, rules);

    List<Share> shares = new ArrayList<>(LOSERS);
    for (Wind seat : seats) {
      Points points = unit.times(units(seat, win, rules, seats.size() - 1));
      if (points.signum() > 0) {
        shares.add(new Share(seat, points));
      }
    }
    Wind liable = liable(win, rules);
    if (liable != null && !shares.isEmpty()) {
      return List.of(
          new Share(liable, shares.stream().map(Share::points).reduce(Points.ZERO, Points::plus)));
    }
    return Collections.unmodifiableList(shares);
  }

  /** What each of the four seats gains or loses. */
  public static Map<Wind, Points> bySeat(Declaration win, int faan, Rules rules) {
    Map<Wind, Points> payments = new EnumMap<>(Wind.class);
    Wind.ALL.forEach(seat -> payments.put(seat, Points.ZERO));
    for (Share share : shares(win, faan, rules)) {
      payments.merge(share.payer(), share.points().negated(), Points::plus);
      payments.merge(win.winner(), share.points(), Points::plus);
    }
    return payments;
  }

  /**
   * What one unit of this win is worth. A win that is paid as a self-draw takes the self-draw's
   * unit.
   */
  public static Points unit(boolean selfDraw, Claim claim, int faan, Rules rules) {
    return selfDraw || robberyPaysSelfDraw(claim, rules)
        ? rules.tariff().selfDrawUnit(faan)
        : rules.tariff().unit(faan);
  }

  /** What the offender pays to each receiver of the penalty. */
  public static Points falseWin(Rules rules) {
    return requireNonNullElse(rules.tariff().falseWin().points(), rules.tariff().unit(rules.cap()));
  }

  private static @Nullable Wind liable(Declaration win, Rules rules) {
    return win.selfDraw() || rules.has(Custom.LIABLE_ON_DISCARD) ? win.liable() : null;
  }

  private static int units(Wind seat, Declaration win, Rules rules, int losers) {
    if (seat == win.winner()) {
      return 0;
    }
    Tariff tariff = rules.tariff();
    if (win.selfDraw()) {
      return tariff.selfDrawUnits();
    }
    boolean discarded = seat == win.discarder();
    if (robberyPaysSelfDraw(win.claim(), rules)) {
      return discarded ? losers * tariff.selfDrawUnits() : 0;
    }
    return switch (tariff.payment()) {
      case FULL -> discarded ? tariff.discardUnits() : 0;
      case HALF -> discarded ? HALF_PAYMENT_DISCARDER : HALF_PAYMENT_OTHERS;
    };
  }

  private static boolean robberyPaysSelfDraw(Claim claim, Rules rules) {
    return claim.robbedKong() && rules.has(Custom.ROBBED_KONG_PAYS_SELF_DRAW);
  }
}
