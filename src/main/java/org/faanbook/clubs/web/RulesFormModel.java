package org.faanbook.clubs.web;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.api.ApiJson;
import org.faanbook.rules.Curve;
import org.faanbook.rules.Custom;
import org.faanbook.rules.HousePatternOption;
import org.faanbook.rules.LiabilityGround;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Points;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Tariff;
import org.faanbook.rules.Worth;
import org.faanbook.text.Message;

/** The rules editor, filled in. */
public record RulesFormModel(
    Rules rules,
    String curve,
    String units,
    String selfDrawUnits,
    String housePatternsJson,
    String falseWinPoints,
    List<Switch> customs,
    List<Switch> grounds,
    List<PatternField> patterns) {
  private static final int DEFAULT_HIGHEST_FAAN = 13;

  /** A box to tick. */
  public record Switch(String field, Message label, boolean on) {}

  /** A choice for a pattern's worth, or for what it includes. A worth is written as JSON. */
  public record Option(String value, Message label, boolean chosen) {}

  /** One pattern's row. */
  public record PatternField(Pattern pattern, List<Option> worths, List<Option> includes) {}

  static RulesFormModel of(Rules rules) {
    Tariff tariff = rules.tariff();
    return new RulesFormModel(
        rules,
        tariff.curve() instanceof Curve.Named named ? named.id() : "",
        tariff.curve() instanceof Curve.Literal literal ? spaced(literal.units()) : "",
        spaced(requireNonNullElse(tariff.selfDrawCurve(), List.of())),
        ApiJson.write(rules.housePatterns().stream().map(HousePatternOption::describing).toList()),
        Objects.toString(tariff.falseWin().points(), ""),
        Stream.of(Custom.values())
            .map(
                custom ->
                    new Switch(
                        camelCase(custom.id()),
                        Message.of("custom." + custom.id()),
                        rules.has(custom)))
            .toList(),
        Stream.of(LiabilityGround.values())
            .map(
                ground ->
                    new Switch(
                        ground.id(),
                        Message.of("liability." + ground.id()),
                        tariff.liabilityGrounds().contains(ground)))
            .toList(),
        Stream.of(Pattern.values())
            .map(
                pattern ->
                    new PatternField(pattern, worths(rules, pattern), includes(rules, pattern)))
            .toList());
  }

  /**
   * A flower pattern that keeps the preset's worth is turned on and off by the switch for flowers.
   */
  private static List<Option> worths(Rules rules, Pattern pattern) {
    Preset preset = Preset.named(rules.base());
    Worth usual =
        (pattern.needsFlowers() ? preset.flowerFaan() : preset.rules().faan()).get(pattern);
    Worth now = rules.faan().get(pattern);
    boolean changed =
        !Objects.equals(now, pattern.needsFlowers() && !rules.has(Custom.FLOWERS) ? null : usual);
    List<Option> options = new ArrayList<>();
    options.add(
        new Option("", Message.of("rules.as-preset", WallCardModel.worth(usual)), !changed));
    options.add(new Option("null", WallCardModel.worth(null), changed && now == null));
    IntStream.rangeClosed(
            0,
            Math.max(
                now instanceof Worth.Faan faan ? faan.faan() : 0,
                Math.max(DEFAULT_HIGHEST_FAAN, rules.cap())))
        .mapToObj(Worth.Faan::new)
        .forEach(
            worth ->
                options.add(
                    new Option(
                        Integer.toString(worth.faan()),
                        WallCardModel.worth(worth),
                        changed && worth.equals(now))));
    options.add(
        new Option(
            "\"limit\"", WallCardModel.worth(Worth.LIMIT), changed && Worth.LIMIT.equals(now)));
    return options;
  }

  private static List<Option> includes(Rules rules, Pattern greater) {
    return Stream.of(Pattern.values())
        .filter(lesser -> lesser != greater)
        .map(lesser -> new Option(lesser.id(), lesser.label(), rules.absorbs(greater, lesser)))
        .sorted(Comparator.comparing(option -> !option.chosen()))
        .toList();
  }

  private static String spaced(List<Points> units) {
    return units.stream().map(Points::toString).collect(Collectors.joining(" "));
  }

  private static String camelCase(String id) {
    return java.util.regex.Pattern.compile("-(.)")
        .matcher(id)
        .replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT));
  }
}
