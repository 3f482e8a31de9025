package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Points;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Meld;

/**
 * A game's history, written as a story. Ann, Bo, Cat and Dan sit east, south, west and north, and
 * Eve is waiting for a chair.
 *
 * <p>Under {@link #HKMA} a discarder pays 32 for three faan, 64 for four and 96 for five. A
 * self-draw costs each of the others half of that.
 */
final class Given {
  static final UUID ANN = new UUID(0, 1);
  static final UUID BO = new UUID(0, 2);
  static final UUID CAT = new UUID(0, 3);
  static final UUID DAN = new UUID(0, 4);
  static final UUID EVE = new UUID(0, 5);
  static final UUID CLUB = new UUID(1, 0);
  static final List<UUID> CHAIRS = List.of(ANN, BO, CAT, DAN);
  static final Rules HKMA = Preset.named("hkma").rules();
  static final Entry DRAW = new Entry.Draw();

  /** A half flush with a pung of south winds: four faan in the south seat, and three elsewhere. */
  static final Claim BETTER_IN_THE_SOUTH = tiles("123m456m789m1z", "1z", "222z");

  /** Self-drawn, it makes the minimum of three faan in the south seat, and only two elsewhere. */
  static final Claim LEGAL_ONLY_IN_THE_SOUTH = tiles("123m456p9s", "9s", "777z", "222z");

  private final Rules rules;
  private final List<GameEvent> events = new ArrayList<>();

  private Given(Rules rules, List<UUID> chairs, boolean dropIn) {
    this.rules = rules;
    events.add(Game.startOnNight(UUID.randomUUID(), UUID.randomUUID(), chairs, dropIn));
  }

  static Given played(Entry... hands) {
    return under(HKMA).play(hands);
  }

  static Given under(Rules rules) {
    return new Given(rules, CHAIRS, false);
  }

  /** Ann, Bo and Cat, with no north. */
  static Given threeUnder(Rules rules) {
    return new Given(rules, CHAIRS.subList(0, 3), false);
  }

  static Given dropInUnder(Rules rules) {
    return new Given(rules, CHAIRS, true);
  }

  Given change(UUID leaving, UUID taking) {
    return when(game -> game.takeChair(leaving, taking, Expected.ANYTHING));
  }

  /** Ann, Bo, Cat and Dan gain these points, as far as they are given. */
  Given payOnTheSide(long... gains) {
    Map<UUID, Points> points = new LinkedHashMap<>();
    for (long gain : gains) {
      points.put(CHAIRS.get(points.size()), Points.of(gain));
    }
    return when(
        game -> game.payOnTheSide(UUID.randomUUID(), UUID.randomUUID(), points, Expected.ANYTHING));
  }

  /** Each hand's round and dealer by their initials, and then the next hand's: "EA EB over". */
  String deals() {
    Game game = game();
    return Stream.concat(
            game.hands().stream().map(hand -> initials(hand.deal(), hand.chairs())),
            Stream.of(game.next().map(deal -> initials(deal, game.chairs())).orElse("over")))
        .collect(Collectors.joining(" "));
  }

  private static String initials(Deal deal, List<UUID> chairs) {
    long dealer = chairs.get(deal.dealerChair()).getLeastSignificantBits();
    return deal.roundWind().name().substring(0, 1) + (char) ('A' + dealer - 1);
  }

  Given play(Entry... hands) {
    for (Entry hand : hands) {
      when(game -> game.record(UUID.randomUUID(), hand, Expected.ANYTHING));
    }
    return this;
  }

  Given when(Function<Game, GameEvent> decision) {
    events.add(decision.apply(game()));
    return this;
  }

  Given amend(Amendment amendment) {
    Amendment.Ids ids = new Amendment.Ids(UUID.randomUUID(), UUID.randomUUID(), UUID.randomUUID());
    return when(game -> amendment.decide(game, List.of(), ids));
  }

  Given substitute(UUID leaving, UUID taking, int fromHand) {
    events.addAll(
        new Substitution(leaving, taking, fromHand)
            .decide(game(), UUID.randomUUID(), UUID::randomUUID));
    return this;
  }

  Given finish() {
    return when(game -> new GameEvent.Finished(game.id()));
  }

  Given paperTotals(long east, long south, long west, long north, long club) {
    List<Points> totals = Stream.of(east, south, west, north).map(Points::of).toList();
    return when(game -> game.enterTotals(totals, Points.of(club), Expected.ANYTHING));
  }

  Game game() {
    return Game.from(events, CLUB, rules);
  }

  /** Ann's, Bo's, Cat's and Dan's, wherever they sit now. */
  String totals() {
    return pointsOfTheFour(game()::total);
  }

  List<UUID> dealers() {
    return game().hands().stream().map(PlayedHand::dealer).toList();
  }

  UUID nextDealer() {
    return game().chairs().get(game().next().orElseThrow().dealerChair());
  }

  static String pointsOfTheFour(Function<UUID, Points> points) {
    return String.join(" ", CHAIRS.stream().map(points).map(Points::toString).toList());
  }

  static Entry.Win win(UUID winner, UUID discarder, int faan) {
    return win(winner, discarder, new Claim.Counted(faan, false));
  }

  static Entry.Win win(UUID winner, UUID discarder, Claim claim) {
    return new Entry.Win(winner, discarder, null, claim);
  }

  static Entry.Win selfDraw(UUID winner, int faan) {
    return win(winner, null, faan);
  }

  static Entry.Win selfDraw(UUID winner, Claim claim) {
    return win(winner, null, claim);
  }

  static Claim tiles(String concealed, String winningTile, String... pungs) {
    List<WrittenHand.WrittenMeld> melds =
        Stream.of(pungs).map(pung -> new WrittenHand.WrittenMeld(Meld.Kind.PUNG, pung)).toList();
    return new WrittenHand(concealed, melds, winningTile, null, null).read();
  }

  static Rules hkma(int winds, Custom... extra) {
    Set<Custom> customs = EnumSet.copyOf(HKMA.customs());
    customs.addAll(List.of(extra));
    return new Rules(
        HKMA.base(),
        HKMA.minimum(),
        HKMA.cap(),
        HKMA.faan(),
        HKMA.absorbs(),
        customs,
        HKMA.tariff(),
        HKMA.dealerStays(),
        winds);
  }

  static void assertRefused(Fault fault, String field, ThrowingCallable request) {
    assertThatExceptionOfType(Refusal.class)
        .isThrownBy(request)
        .extracting(Refusal::fault, Refusal::field)
        .containsExactly(fault, field);
  }
}
