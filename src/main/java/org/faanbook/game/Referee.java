package org.faanbook.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.faanbook.ledger.Transfer;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Declaration;
import org.faanbook.scoring.Pricing;
import org.faanbook.scoring.Score;
import org.faanbook.scoring.Scorer;
import org.faanbook.scoring.TileCheck;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Wind;

/** Checks and prices one hand, given who sits where and who deals. */
public record Referee(UUID club, Rules rules, List<UUID> chairs, Deal deal) {
  public PlayedHand judge(UUID handId, Entry entry) {
    List<Wind> seats = Wind.ALL.subList(0, chairs.size());
    List<Score> scores = new ArrayList<>();
    List<Transfer> transfers = new ArrayList<>();
    if (entry instanceof Entry.FalseWin falseWin) {
      transfers.addAll(penalty(falseWin.offender()));
    }
    boolean several = entry instanceof Entry.MultipleWin;
    if (several) {
      checkWinners(entry);
    }
    for (Entry.Win win : entry.wins()) {
      String part = several ? "wins[" + scores.size() + "]" : "";
      Declaration declared = Refusal.within(part, () -> declare(win));
      Score score = Refusal.within(part, () -> Scorer.score(declared, rules));
      scores.add(score);
      for (Pricing.Share share : Pricing.shares(declared, score.faan(), rules, seats)) {
        UUID payer = chairs.get(deal.chairOf(share.payer(), chairs.size()));
        if (!entry.isWonBy(payer)) {
          transfers.add(new Transfer(payer, win.winner(), share.points()));
        }
      }
    }
    if (several) {
      TileCheck.checkSharedDiscard("wins", entry.wins().stream().map(Entry.Win::claim).toList());
    }
    return new PlayedHand(
        handId,
        deal,
        chairs,
        entry,
        List.copyOf(scores),
        List.copyOf(transfers),
        passes(entry),
        false);
  }

  /** Returns a hand without checking or pricing it, which is enough to know who deals next. */
  PlayedHand unpriced(UUID handId, Entry entry) {
    return new PlayedHand(handId, deal, chairs, entry, List.of(), List.of(), passes(entry), false);
  }

  private boolean passes(Entry entry) {
    boolean dealerWon = entry.isWonBy(chairs.get(deal.dealerChair()));
    return switch (rules.dealerStays()) {
      case ON_WIN -> !dealerWon;
      case ON_WIN_OR_DRAW -> !dealerWon && !(entry instanceof Entry.Draw);
      case NEVER -> true;
      case WINNER_DEALS -> !dealerWon && !entry.wins().isEmpty();
    };
  }

  private Declaration declare(Entry.Win win) {
    UUID discarder = win.discarder();
    UUID liable = win.liable();
    return new Declaration(
        deal.roundWind(),
        seat("winner", win.winner()),
        discarder == null ? null : seat("discarder", discarder),
        liable == null ? null : seat("liable", liable),
        win.claim());
  }

  private void checkWinners(Entry entry) {
    if (!rules.has(Custom.MULTIPLE_WINNERS)) {
      throw Fault.MULTIPLE_WINNERS_NOT_PLAYED.at("type", "game.one-winner");
    }
    List<Entry.Win> wins = entry.wins();
    long winners = wins.stream().map(Entry.Win::winner).distinct().count();
    if (winners != wins.size() || winners < 2 || winners > 3) {
      throw Fault.IMPOSSIBLE_CONDITIONS.at("wins", "game.two-or-three-winners");
    }
    seat("discarder", requireNonNull(entry.discarder()));
    for (int index = 0; index < wins.size(); index++) {
      UUID liable = wins.get(index).liable();
      if (liable != null && entry.isWonBy(liable)) {
        throw Fault.IMPOSSIBLE_CONDITIONS.at("wins[" + index + "].liable", "game.winner-liable");
      }
    }
  }

  private List<Transfer> penalty(UUID offender) {
    seat("offender", offender);
    Points points = Pricing.falseWin(rules);
    List<UUID> receivers =
        switch (rules.tariff().falseWin().to()) {
          case PLAYERS -> chairs;
          case CLUB -> List.of(club);
        };
    return receivers.stream()
        .filter(receiver -> points.signum() > 0 && !receiver.equals(offender))
        .map(receiver -> new Transfer(offender, receiver, points))
        .toList();
  }

  private Wind seat(String field, UUID player) {
    int chair = chairs.indexOf(player);
    if (chair < 0) {
      throw Fault.NOT_AT_TABLE.at(field, "game.not-at-table", field);
    }
    return deal.seatOf(chair, chairs.size());
  }
}
