package org.faanbook.rules;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/** Refuses rules that cannot be played, or whose amounts would not stay exact. */
final class RuleLimits {
  private static final int MAX_FAAN = 100;
  private static final int MAX_UNITS = 12;
  private static final int MAX_HOUSE_PATTERNS = 50;
  private static final int MAX_REPEATS = 20;
  private static final BigDecimal MAX_SCALE = BigDecimal.valueOf(100);
  private static final Points MAX_AMOUNT = Points.of(10_000_000);

  private RuleLimits() {}

  static void check(Rules rules) {
    requireRange("cap", rules.cap(), 0, MAX_FAAN);
    requireRange("minimum", rules.minimum(), 0, MAX_FAAN);
    if (rules.minimum() > rules.cap()) {
      throw Fault.BAD_RULES.at("minimum", "rules.minimum-above-cap", rules.minimum(), rules.cap());
    }
    requireRange("winds", rules.winds(), 1, 4);
    for (Pattern pattern : Pattern.values()) {
      if (rules.faan().get(pattern) instanceof Worth.Faan worth) {
        requireRange("faan." + pattern.id(), worth.faan(), 0, MAX_FAAN);
      }
      if (rules.absorbs(pattern, pattern)) {
        throw Fault.BAD_RULES.at(
            "absorbs." + pattern.id(), "rules.absorbs-itself", pattern.label());
      }
    }
    checkCurve(rules.tariff().curve(), rules.cap());
    checkTariff(rules.tariff());
    List<Points> selfDrawCurve = rules.tariff().selfDrawCurve();
    if (selfDrawCurve != null) {
      checkUnits("selfDrawCurve", "rules.self-draw-curve-length", selfDrawCurve, rules.cap());
    }
    checkHousePatterns(rules.housePatterns());
  }

  private static void checkHousePatterns(List<HousePattern> patterns) {
    if (patterns.size() > MAX_HOUSE_PATTERNS) {
      throw Fault.BAD_RULES.at("housePatterns", "house.too-many", MAX_HOUSE_PATTERNS);
    }
    Set<String> ids = new HashSet<>();
    for (HousePattern pattern : patterns) {
      String field = "housePatterns[" + ids.size() + "].";
      if (!pattern.id().matches("[a-z0-9][a-z0-9-]{0,39}")) {
        throw Fault.BAD_RULES.at(field + "id", "house.bad-id", Refusal.quote(pattern.id()));
      }
      if (Coded.find(Pattern.class, pattern.id()).isPresent() || !ids.add(pattern.id())) {
        throw Fault.BAD_RULES.at(field + "id", "house.id-taken", pattern.id());
      }
      if (pattern.faan() instanceof Worth.Faan worth) {
        requireRange(field + "faan", worth.faan(), 0, MAX_FAAN);
      }
      requireRange(field + "most", pattern.most(), 1, MAX_REPEATS);
    }
  }

  private static void checkUnits(String field, String wrongLength, List<Points> units, int cap) {
    if (units.size() <= cap || units.size() > MAX_FAAN + 1) {
      throw Fault.BAD_RULES.at(field, wrongLength, units.size(), cap + 1, MAX_FAAN + 1);
    }
    for (int faan = 0; faan < units.size(); faan++) {
      requireAmount(field + "[" + faan + "]", units.get(faan));
    }
  }

  private static void checkCurve(Curve curve, int cap) {
    if (curve instanceof Curve.Literal literal) {
      checkUnits("curve", "rules.curve-length", literal.units(), cap);
    } else if (cap > Curve.Named.HIGHEST_FAAN) {
      throw Fault.BAD_RULES.at("cap", "rules.cap-needs-curve", Curve.Named.HIGHEST_FAAN);
    }
  }

  private static void checkTariff(Tariff tariff) {
    BigDecimal scale = tariff.scale();
    if (scale.signum() <= 0
        || scale.compareTo(MAX_SCALE) > 0
        || scale.stripTrailingZeros().scale() > 2) {
      throw Fault.BAD_RULES.at("scale", "rules.scale", MAX_SCALE);
    }
    requireRange("selfDrawUnits", tariff.selfDrawUnits(), 1, MAX_UNITS);
    requireRange("discardUnits", tariff.discardUnits(), 1, MAX_UNITS);
    Points penalty = tariff.falseWin().points();
    if (penalty != null) {
      requireAmount("falseWin.points", penalty);
    } else if (tariff.falseWin().to() == FalseWinPenalty.Receiver.CLUB) {
      throw Fault.BAD_RULES.at("falseWin.points", "rules.club-penalty-needs-points");
    }
  }

  private static void requireAmount(String field, Points amount) {
    if (amount.signum() < 0 || amount.compareTo(MAX_AMOUNT) > 0) {
      throw Fault.BAD_RULES.at(field, "value.range", field, 0, MAX_AMOUNT.decimal());
    }
  }

  private static void requireRange(String field, int value, int least, int most) {
    if (value < least || value > most) {
      throw Fault.BAD_RULES.at(field, "value.range", field, least, most);
    }
  }
}
