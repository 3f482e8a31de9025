package org.faanbook.play.api;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.access.Authors;
import org.faanbook.journal.LogHead;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.play.SidePayments;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.TournamentRow;
import org.faanbook.rules.Points;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Declaration;
import org.faanbook.scoring.Pricing;
import org.faanbook.text.Message;
import org.faanbook.tile.Wind;
import org.faanbook.tournament.Clock;
import org.jspecify.annotations.Nullable;

/** A game with its names, rules and prices. */
public record TableView(
    @Schema(description = "Pass as since, and the answer is 204 until something happens.") long seq,
    GameView game,
    Map<UUID, String> names,
    RuleOptions rules,
    @Schema(description = "For each faan from 0 to the cap.") List<Price> prices,
    @Schema(description = "What a false win pays to each of its receivers.") Points falseWin,
    @Schema(description = "In a tournament's round: this table's time.")
        ClockView.@Nullable TimerView timer,
    @Schema(description = "The club's side payment buttons. Absent if it has none.")
        @Nullable List<SidePayments.SideButton> sideButtons,
    @Schema(description = "Absent while no hand stands.") @Nullable LastHand lastHand,
    @Schema(description = "The patterns that a winner can call under these rules.")
        List<CallView> calls) {
  /** When the last hand that stands was logged, and by whom. */
  public record LastHand(
      UUID id,
      Instant at,
      @Schema(description = "Absent unless its author has a name.") @Nullable String by) {
    static @Nullable LastHand of(UUID club, GameView game) {
      if (game.hands().isEmpty()) {
        return null;
      }
      HandView hand = game.hands().get(game.hands().size() - 1);
      Message author = Authors.describe(LoggedEvent.authorAt(club, game.id(), hand.recordedAt()));
      return new LastHand(
          hand.id(),
          hand.recordedAt(),
          author.key().equals("as-typed") ? author.inEnglish() : null);
    }
  }

  /** What each payer owes for a win, before any liability. */
  public record Price(
      Points selfDraw, Points discarder, Points others, Points robbed, Points robbedOthers) {}

  public static TableView of(GameRow row) {
    Rules rules = CompetitionRow.get(row.competitionId).rules();
    Names names = Names.in(ClubRow.get(row.clubId), row.players);
    GameView game = GameView.of(row);
    List<SidePayments.SideButton> buttons = SidePayments.buttonsOf(row.clubId);
    List<Wind> seats = Wind.ALL.subList(0, row.chairs.size());
    return new TableView(
        LogHead.of(row.clubId).seq,
        game,
        row.players.stream().collect(Collectors.toMap(player -> player, names::of)),
        RuleOptions.describing(rules),
        IntStream.rangeClosed(0, rules.cap()).mapToObj(faan -> price(faan, rules, seats)).toList(),
        Pricing.falseWin(rules),
        timer(row),
        buttons.isEmpty() ? null : buttons,
        LastHand.of(row.clubId, game),
        CallView.of(rules));
  }

  private static ClockView.@Nullable TimerView timer(GameRow game) {
    if (game.round == null || game.tableNumber == null || !game.open) {
      return null;
    }
    Clock clock =
        TournamentRow.read(CompetitionRow.get(game.competitionId)).round(game.round).clock();
    return ClockView.TimerView.of(game.tableNumber, clock.at(game.tableNumber));
  }

  public static Price price(int faan, Rules rules) {
    return price(faan, rules, Wind.ALL);
  }

  private static Price price(int faan, Rules rules, List<Wind> seats) {
    Claim plain = new Claim.Counted(faan, false);
    Claim robbed = new Claim.Counted(faan, true);
    BiFunction<Declaration, Wind, Points> owes =
        (win, seat) ->
            Pricing.shares(win, faan, rules, seats).stream()
                .filter(share -> share.payer() == seat)
                .map(Pricing.Share::points)
                .findAny()
                .orElse(Points.ZERO);
    return new Price(
        owes.apply(eastWins(null, plain), Wind.SOUTH),
        owes.apply(eastWins(Wind.SOUTH, plain), Wind.SOUTH),
        owes.apply(eastWins(Wind.SOUTH, plain), Wind.WEST),
        owes.apply(eastWins(Wind.SOUTH, robbed), Wind.SOUTH),
        owes.apply(eastWins(Wind.SOUTH, robbed), Wind.WEST));
  }

  private static Declaration eastWins(@Nullable Wind discarder, Claim claim) {
    return new Declaration(Wind.EAST, Wind.EAST, discarder, null, claim);
  }
}
