package org.faanbook.rules;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A preset and what a club plays differently. Whatever is left out stays as the preset has it.
 *
 * @param faan changes to what patterns are worth; a null value takes that pattern out of play
 */
public record RuleOptions(
    String base,
    @Nullable Integer minimum,
    @Nullable Integer cap,
    @Nullable Curve curve,
    @Nullable BigDecimal scale,
    Tariff.@Nullable Payment payment,
    @Nullable Integer selfDrawUnits,
    @Nullable Integer discardUnits,
    @Nullable FalseWinPenalty falseWin,
    @Nullable List<LiabilityGround> liabilityGrounds,
    @Nullable DealerStays dealerStays,
    @Nullable Integer winds,
    @Nullable Boolean flowers,
    @Nullable Boolean sevenPairs,
    @Nullable Boolean multipleWinners,
    @Nullable Boolean concealedKongSpoils,
    @Nullable Boolean pureNineGates,
    @Nullable Boolean lastDiscardScores,
    @Nullable Boolean bonusTileIsKong,
    @Nullable Boolean greatHandsCountAlone,
    @Nullable Boolean liableOnDiscard,
    @Nullable Boolean robbedKongPaysSelfDraw,
    @Nullable Map<Pattern, @Nullable Worth> faan,
    @Nullable Map<Pattern, List<Pattern>> absorbs,
    @Nullable List<HousePatternOption> housePatterns,
    @Nullable List<Points> selfDrawCurve) {

  private static final Worth SEVEN_PAIRS_FAAN = new Worth.Faan(4);

  /** Options with no house patterns, and one curve for every win. */
  public RuleOptions(
      String base,
      @Nullable Integer minimum,
      @Nullable Integer cap,
      @Nullable Curve curve,
      @Nullable BigDecimal scale,
      Tariff.@Nullable Payment payment,
      @Nullable Integer selfDrawUnits,
      @Nullable Integer discardUnits,
      @Nullable FalseWinPenalty falseWin,
      @Nullable List<LiabilityGround> liabilityGrounds,
      @Nullable DealerStays dealerStays,
      @Nullable Integer winds,
      @Nullable Boolean flowers,
      @Nullable Boolean sevenPairs,
      @Nullable Boolean multipleWinners,
      @Nullable Boolean concealedKongSpoils,
      @Nullable Boolean pureNineGates,
      @Nullable Boolean lastDiscardScores,
      @Nullable Boolean bonusTileIsKong,
      @Nullable Boolean greatHandsCountAlone,
      @Nullable Boolean liableOnDiscard,
      @Nullable Boolean robbedKongPaysSelfDraw,
      @Nullable Map<Pattern, @Nullable Worth> faan,
      @Nullable Map<Pattern, List<Pattern>> absorbs) {
    this(
        base,
        minimum,
        cap,
        curve,
        scale,
        payment,
        selfDrawUnits,
        discardUnits,
        falseWin,
        liabilityGrounds,
        dealerStays,
        winds,
        flowers,
        sevenPairs,
        multipleWinners,
        concealedKongSpoils,
        pureNineGates,
        lastDiscardScores,
        bonusTileIsKong,
        greatHandsCountAlone,
        liableOnDiscard,
        robbedKongPaysSelfDraw,
        faan,
        absorbs,
        null,
        null);
  }

  /**
   * Returns a preset with nothing changed. The JSON reader finds this method by its name, and uses
   * it when the rules are given as just a preset's id.
   */
  public static RuleOptions valueOf(String preset) {
    return new RuleOptions(
        preset, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
        null, null, null, null, null, null, null, null, null);
  }

  /** Returns options with every value stated, which resolve to the same rules. */
  public static RuleOptions describing(Rules rules) {
    Map<Pattern, @Nullable Worth> faan = new EnumMap<>(Pattern.class);
    Map<Pattern, List<Pattern>> absorbs = new EnumMap<>(Pattern.class);
    for (Pattern pattern : Pattern.values()) {
      faan.put(pattern, rules.faan().get(pattern));
      absorbs.put(pattern, rules.absorbs().getOrDefault(pattern, List.of()));
    }
    Tariff tariff = rules.tariff();
    return new RuleOptions(
        rules.base(),
        rules.minimum(),
        rules.cap(),
        tariff.curve(),
        tariff.scale(),
        tariff.payment(),
        tariff.selfDrawUnits(),
        tariff.discardUnits(),
        tariff.falseWin(),
        tariff.liabilityGrounds(),
        rules.dealerStays(),
        rules.winds(),
        rules.has(Custom.FLOWERS),
        rules.plays(Pattern.SEVEN_PAIRS),
        rules.has(Custom.MULTIPLE_WINNERS),
        rules.has(Custom.CONCEALED_KONG_SPOILS),
        rules.has(Custom.PURE_NINE_GATES),
        rules.has(Custom.LAST_DISCARD_SCORES),
        rules.has(Custom.BONUS_TILE_IS_KONG),
        rules.has(Custom.GREAT_HANDS_COUNT_ALONE),
        rules.has(Custom.LIABLE_ON_DISCARD),
        rules.has(Custom.ROBBED_KONG_PAYS_SELF_DRAW),
        faan,
        absorbs,
        rules.housePatterns().isEmpty()
            ? null
            : rules.housePatterns().stream().map(HousePatternOption::describing).toList(),
        tariff.selfDrawCurve());
  }

  public Rules resolve() {
    Preset preset = Refusal.within("base", () -> Preset.named(base));
    Rules defaults = preset.rules();
    Rules rules =
        new Rules(
            base,
            requireNonNullElse(minimum, defaults.minimum()),
            requireNonNullElse(cap, defaults.cap()),
            faanOver(preset),
            absorbsOver(defaults),
            customsOver(defaults),
            tariffOver(defaults.tariff()),
            requireNonNullElse(dealerStays, defaults.dealerStays()),
            requireNonNullElse(winds, defaults.winds()),
            resolvedHousePatterns());
    RuleLimits.check(rules);
    return rules;
  }

  private List<HousePattern> resolvedHousePatterns() {
    List<HousePattern> resolved = new ArrayList<>();
    for (HousePatternOption option :
        requireNonNullElse(housePatterns, List.<HousePatternOption>of())) {
      resolved.add(Refusal.within("housePatterns[" + resolved.size() + "]", option::resolve));
    }
    return resolved;
  }

  private Map<Pattern, Worth> faanOver(Preset preset) {
    Map<Pattern, Worth> table = new HashMap<>(preset.rules().faan());
    if (flowers != null) {
      table.keySet().removeIf(Pattern::needsFlowers);
      table.putAll(flowers ? preset.flowerFaan() : Map.of());
    }
    if (sevenPairs != null) {
      table.compute(Pattern.SEVEN_PAIRS, (pattern, old) -> sevenPairs ? SEVEN_PAIRS_FAAN : null);
    }
    if (faan != null) {
      faan.forEach((pattern, worth) -> table.compute(pattern, (same, old) -> worth));
    }
    return table;
  }

  private Map<Pattern, List<Pattern>> absorbsOver(Rules defaults) {
    Map<Pattern, List<Pattern>> table = new HashMap<>(defaults.absorbs());
    if (absorbs != null) {
      absorbs.forEach(
          (greater, lesser) -> table.put(greater, lesser.stream().distinct().sorted().toList()));
      table.values().removeIf(List::isEmpty);
    }
    return table;
  }

  private Set<Custom> customsOver(Rules defaults) {
    return Arrays.stream(Custom.values())
        .filter(custom -> requireNonNullElse(choice(custom), defaults.has(custom)))
        .collect(Collectors.toSet());
  }

  private @Nullable Boolean choice(Custom custom) {
    return switch (custom) {
      case FLOWERS -> flowers;
      case MULTIPLE_WINNERS -> multipleWinners;
      case CONCEALED_KONG_SPOILS -> concealedKongSpoils;
      case PURE_NINE_GATES -> pureNineGates;
      case LAST_DISCARD_SCORES -> lastDiscardScores;
      case BONUS_TILE_IS_KONG -> bonusTileIsKong;
      case GREAT_HANDS_COUNT_ALONE -> greatHandsCountAlone;
      case LIABLE_ON_DISCARD -> liableOnDiscard;
      case ROBBED_KONG_PAYS_SELF_DRAW -> robbedKongPaysSelfDraw;
    };
  }

  private Tariff tariffOver(Tariff defaults) {
    return new Tariff(
        requireNonNullElse(curve, defaults.curve()),
        requireNonNullElse(scale, defaults.scale()),
        requireNonNullElse(payment, defaults.payment()),
        requireNonNullElse(selfDrawUnits, defaults.selfDrawUnits()),
        requireNonNullElse(discardUnits, defaults.discardUnits()),
        requireNonNullElse(falseWin, defaults.falseWin()),
        requireNonNullElse(liabilityGrounds, defaults.liabilityGrounds()).stream()
            .distinct()
            .toList(),
        selfDrawCurve);
  }
}
