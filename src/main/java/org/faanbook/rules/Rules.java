package org.faanbook.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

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
 * @param housePatterns the club's own patterns, in the order that the club gave them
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
    int winds,
    List<HousePattern> housePatterns) {

  /** Rules without house patterns. */
  public Rules(
      String base,
      int minimum,
      int cap,
      Map<Pattern, Worth> faan,
      Map<Pattern, List<Pattern>> absorbs,
      Set<Custom> customs,
      Tariff tariff,
      DealerStays dealerStays,
      int winds) {
    this(base, minimum, cap, faan, absorbs, customs, tariff, dealerStays, winds, List.of());
  }

  public Rules {
    // Stored rules leave an empty list out.
    housePatterns = List.copyOf(requireNonNullElse(housePatterns, List.of()));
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
    return new Rules(
        base, minimum, cap, faan, absorbs, customs, tariff, when, winds, housePatterns);
  }

  public Optional<HousePattern> housePattern(String id) {
    return housePatterns.stream().filter(pattern -> pattern.id().equals(id)).findFirst();
  }

  /** Returns these rules with each house pattern changed. */
  public Rules withHousePatterns(UnaryOperator<HousePattern> change) {
    return new Rules(
        base,
        minimum,
        cap,
        faan,
        absorbs,
        customs,
        tariff,
        dealerStays,
        winds,
        housePatterns.stream().map(change).toList());
  }

  private static <V> Map<Pattern, V> inPatternOrder(Map<Pattern, V> table) {
    Map<Pattern, V> ordered = new EnumMap<>(Pattern.class);
    ordered.putAll(table);
    return Collections.unmodifiableMap(ordered);
  }
}
