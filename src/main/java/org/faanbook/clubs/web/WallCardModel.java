package org.faanbook.clubs.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.faanbook.play.api.TableView;
import org.faanbook.rules.Custom;
import org.faanbook.rules.LiabilityGround;
import org.faanbook.rules.Mark;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Tariff;
import org.faanbook.rules.Worth;
import org.faanbook.scoring.Pricing;
import org.faanbook.text.Message;
import org.faanbook.web.CompetitionModel;
import org.jspecify.annotations.Nullable;

/**
 * A rule set as a club pins it to the wall. A value that is still the preset's carries the preset's
 * mark.
 *
 * @param prices from the minimum to the cap
 */
public record WallCardModel(
    Message summary,
    List<PatternLine> patterns,
    List<OwnPatternLine> housePatterns,
    List<PriceLine> prices,
    List<Term> terms,
    String priceMark) {
  /** What a pattern is worth, and what it already includes. */
  public record PatternLine(Pattern pattern, Message worth, String mark, List<Message> includes) {}

  /** One of the club's own patterns. */
  public record OwnPatternLine(String name, Message worth, int most) {}

  /** What each payer owes at some faan. */
  public record PriceLine(int faan, TableView.Price price) {}

  /** One more thing that holds at this table. */
  public record Term(Message text, String mark) {}

  static WallCardModel of(Rules rules) {
    Marks marks = new Marks(rules, Preset.named(rules.base()));
    List<PatternLine> patterns = new ArrayList<>();
    rules
        .faan()
        .forEach(
            (pattern, worth) -> {
              List<Message> includes =
                  rules.absorbs().getOrDefault(pattern, List.of()).stream()
                      .filter(rules::plays)
                      .map(
                          lesser ->
                              Message.of(
                                  "card.marked",
                                  lesser.label(),
                                  marks.on(
                                      pattern.id() + ">" + lesser.id(),
                                      each -> each.absorbs(pattern, lesser))))
                      .toList();
              patterns.add(
                  new PatternLine(
                      pattern,
                      worth(worth),
                      marks.on(pattern.id(), each -> marks.worth(each, pattern)),
                      includes));
            });
    return new WallCardModel(
        CompetitionModel.summary(rules),
        patterns,
        rules.housePatterns().stream()
            .map(own -> new OwnPatternLine(own.label(), worth(own.faan()), own.most()))
            .toList(),
        IntStream.rangeClosed(rules.minimum(), rules.cap())
            .mapToObj(faan -> new PriceLine(faan, TableView.price(faan, rules)))
            .toList(),
        terms(rules, marks),
        both(
            marks.on("curve", each -> each.tariff().curve()),
            marks.on("scale", each -> each.tariff().scale().stripTrailingZeros())));
  }

  static Message worth(@Nullable Worth worth) {
    if (worth instanceof Worth.Faan faan) {
      return Message.of("as-typed", faan.faan());
    }
    return Message.of(worth == null ? "rules.not-played" : "hand.limit");
  }

  private static List<Term> terms(Rules rules, Marks marks) {
    Tariff tariff = rules.tariff();
    List<Term> terms = new ArrayList<>();
    terms.add(
        new Term(Message.of("card.minimum", rules.minimum()), marks.on("minimum", Rules::minimum)));
    terms.add(new Term(Message.of("card.cap", rules.cap()), marks.on("cap", Rules::cap)));
    terms.add(new Term(Message.of("card.winds", rules.winds()), marks.on("winds", Rules::winds)));
    terms.add(
        new Term(
            Message.of("dealer-stays." + rules.dealerStays().id()),
            marks.on("dealer-stays", Rules::dealerStays)));
    terms.add(
        new Term(
            Message.of("price.self-draw", tariff.selfDrawUnits()),
            marks.on("self-draw-units", each -> each.tariff().selfDrawUnits())));
    if (tariff.selfDrawCurve() != null) {
      terms.add(new Term(Message.of("card.self-draw-curve"), ""));
    }
    boolean full = tariff.payment() == Tariff.Payment.FULL;
    terms.add(
        new Term(
            Message.of("price." + tariff.payment().id(), tariff.discardUnits()),
            both(
                marks.on("payment", each -> each.tariff().payment()),
                full ? marks.on("discard-units", each -> each.tariff().discardUnits()) : "")));
    terms.add(
        new Term(
            Message.of("card.false-win-" + tariff.falseWin().to().id(), Pricing.falseWin(rules)),
            marks.on("false-win", each -> each.tariff().falseWin())));
    for (LiabilityGround ground : tariff.liabilityGrounds()) {
      terms.add(
          new Term(
              Message.of("card.liable-for", Message.of("liability." + ground.id())),
              marks.on(
                  "liable-for:" + ground.id(),
                  each -> each.tariff().liabilityGrounds().contains(ground))));
    }
    for (Custom custom : Custom.values()) {
      terms.add(
          new Term(
              Message.of(
                  rules.has(custom) ? "card.yes" : "card.no", Message.of("custom." + custom.id())),
              marks.on(custom.id(), each -> each.has(custom))));
    }
    return terms;
  }

  private static String both(String mark, String other) {
    return mark.equals(other) ? mark : mark + other;
  }

  private record Marks(Rules rules, Preset preset) {
    String on(String row, Function<Rules, Object> value) {
      Mark mark = preset.marks().get(row);
      return mark != null && value.apply(rules).equals(value.apply(preset.rules()))
          ? mark.sign()
          : "";
    }

    /** A preset that plays no flowers still says what they would be worth. */
    Object worth(Rules of, Pattern pattern) {
      return Optional.ofNullable(of.faan().get(pattern))
          .or(() -> Optional.ofNullable(preset.flowerFaan().get(pattern)));
    }
  }
}
