package org.faanbook.clubs.web;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.DefaultValue;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.faanbook.api.ApiJson;
import org.faanbook.play.web.WinModel;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Points;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Condition;
import org.faanbook.scoring.Declaration;
import org.faanbook.scoring.Pricing;
import org.faanbook.scoring.Score;
import org.faanbook.scoring.Scorer;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Wind;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** One hand, as the calculator's address gives it, and what every preset makes of it. */
public class Calculation {
  private static final String SELF_DRAW = "self";

  /**
   * The hand on one line. Links from the first release give it in the five fields after exposed
   * instead.
   */
  @RestQuery
  @DefaultValue("")
  public String tiles = "";

  /** Whether any set was exposed: yes, no, or blank if that is unknown. */
  @RestQuery
  @DefaultValue("")
  public String exposed = "";

  @RestQuery
  @DefaultValue("")
  public String concealed = "";

  @RestQuery
  @DefaultValue("")
  public String melds = "";

  @RestQuery
  @DefaultValue("")
  public String concealedKongs = "";

  @RestQuery
  @DefaultValue("")
  public String winningTile = "";

  @RestQuery
  @DefaultValue("")
  public String bonusTiles = "";

  @RestQuery public List<String> conditions = List.of();

  @RestQuery
  @DefaultValue("east")
  public String round = "";

  @RestQuery
  @DefaultValue("south")
  public String winner = "";

  @RestQuery
  @DefaultValue(SELF_DRAW)
  public String discarder = "";

  /** What one preset says: a win with its payments, or why there is none. */
  public record Verdict(
      Preset preset,
      @Nullable Message refusal,
      boolean flowersIgnored,
      @Nullable WinModel win,
      List<SeatPayment> payments) {}

  /** What one seat gains or loses. */
  public record SeatPayment(Wind seat, Points points) {}

  List<Verdict> verdicts() {
    boolean blank =
        (tiles + concealed + melds + concealedKongs + winningTile + bonusTiles).isBlank();
    return blank ? List.of() : Preset.all().stream().map(this::verdict).toList();
  }

  private Verdict verdict(Preset preset) {
    Rules rules = preset.rules();
    boolean ignored = false;
    try {
      WrittenHand hand = written();
      Claim claim = hand.read();
      // A table that plays no flowers would never have drawn them, so the rest of the hand is what
      // compares.
      ignored =
          !rules.has(Custom.FLOWERS)
              && !(claim instanceof Claim.Flowers)
              && !requireNonNullElse(hand.bonusTiles(), "").isBlank();
      if (ignored) {
        claim =
            new WrittenHand(
                    hand.concealed(),
                    hand.melds(),
                    hand.winningTile(),
                    null,
                    hand.conditions(),
                    hand.sets(),
                    hand.exposed())
                .read();
      }
      Declaration win =
          new Declaration(
              choice("round", Wind.class, round),
              choice("winner", Wind.class, winner),
              discarder.equals(SELF_DRAW) ? null : choice("discarder", Wind.class, discarder),
              null,
              claim);
      Score score = Scorer.score(win, rules);
      List<SeatPayment> payments =
          Pricing.bySeat(win, score.faan(), rules).entrySet().stream()
              .map(each -> new SeatPayment(each.getKey(), each.getValue()))
              .toList();
      return new Verdict(preset, null, ignored, WinModel.alone(claim, score), payments);
    } catch (Refusal refusal) {
      return new Verdict(preset, refusal.reason(), ignored, null, List.of());
    }
  }

  /**
   * The hand as JSON in plain notation, for the pad to start from. It is blank if the tiles cannot
   * be read.
   */
  public String handJson() {
    try {
      Claim claim = written().read();
      return ApiJson.write(WrittenHand.shownIn(claim).orElseThrow());
    } catch (Refusal unreadable) {
      return "";
    }
  }

  private WrittenHand written() {
    List<Condition> claimed =
        conditions.stream().map(id -> choice("conditions", Condition.class, id)).toList();
    return tiles.isBlank()
        ? new WrittenHand(concealed, writtenMelds(), winningTile, bonusTiles, claimed)
        : TypedLine.read(tiles, Map.of("yes", true, "no", false).get(exposed), claimed);
  }

  private List<WrittenHand.WrittenMeld> writtenMelds() {
    return Stream.concat(
            sets(melds)
                .map(
                    set ->
                        new WrittenHand.WrittenMeld(Meld.of(Notation.read(set), true).kind(), set)),
            sets(concealedKongs)
                .map(set -> new WrittenHand.WrittenMeld(Meld.Kind.CONCEALED_KONG, set)))
        .toList();
  }

  private static Stream<String> sets(String text) {
    return Stream.of(text.split("[\\s\\p{Z},，、]+", -1)).filter(set -> !set.isEmpty());
  }

  private static <E extends Coded> E choice(String field, Class<E> type, String id) {
    return Coded.find(type, id)
        .orElseThrow(
            () ->
                Fault.BAD_FIELD.at(
                    field,
                    "request.bad-field",
                    field,
                    Message.of("wanted.choice", Coded.choices(type))));
  }
}
