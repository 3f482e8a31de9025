package org.faanbook.rules;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A whole rule set. A competition keeps its own copy, so later changes to a preset leave it alone.
 *
 * @param base the id of the preset that it began as, which is only displayed and never affects
 *     scoring
 * @param minimum the fewest faan that a hand needs to win
 * @param cap the most faan that a hand is paid for
 * @param faan what each pattern is worth; a pattern that is absent is not played
 * @param absorbs for each pattern, the lesser patterns that it includes, which earn nothing beside
 *     it
 * @param winds the length of a game, in wind rounds
 */
public record Rules(
    String base,
    int minimum,
    int cap,
    Map<Pattern, Worth> faan,
    Map<Pattern, List<Pattern>> absorbs,
    Set<Custom> customs,
    Tariff tariff,
    DealerStays dealerStays,
    int winds) {

  public Rules {
    // The collections are put in enum order, so that equal rules are stored as equal bytes.
    faan = inPatternOrder(faan);
    absorbs = inPatternOrder(absorbs);
    Set<Custom> ordered = EnumSet.noneOf(Custom.class);
    ordered.addAll(customs);
    customs = Collections.unmodifiableSet(ordered);
  }

  public boolean has(Custom custom) {
    return customs.contains(custom);
  }

  public boolean plays(Pattern pattern) {
    return faan.containsKey(pattern);
  }

  public boolean absorbs(Pattern greater, Pattern lesser) {
    return absorbs.getOrDefault(greater, List.of()).contains(lesser);
  }

  public Rules withDealerStays(DealerStays when) {
    return new Rules(base, minimum, cap, faan, absorbs, customs, tariff, when, winds);
  }

  private static <V> Map<Pattern, V> inPatternOrder(Map<Pattern, V> table) {
    Map<Pattern, V> ordered = new EnumMap<>(Pattern.class);
    ordered.putAll(table);
    return Collections.unmodifiableMap(ordered);
  }
}
