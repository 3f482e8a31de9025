package org.faanbook.members;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.faanbook.books.StatementItem;
import org.faanbook.ledger.Money;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.HiddenResults;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Message;
import org.faanbook.web.MoneyWords;

/**
 * What a member owes or is owed, and why. The items and the rest add up to the balance.
 *
 * @param latest the newest items that are on no statement yet
 * @param rest older items, and whatever statements still ask for
 */
public record OwnBalanceModel(
    Money balance, Message standing, List<StatementItem> latest, Money rest) {
  private static final int MAX_ITEMS = 4;

  static OwnBalanceModel of(PlayerRow player, ClubRow club) {
    Money balance = HiddenResults.balanceShownTo(player.id);
    List<StatementItem> latest =
        StatementItem.of(player, null).stream()
            .filter(item -> item.amount().signum() != 0 && !isHidden(item))
            .sorted(
                Comparator.comparing(
                        (StatementItem item) -> requireNonNullElse(item.date(), LocalDate.MIN))
                    .reversed())
            .limit(MAX_ITEMS)
            .toList();
    String amount =
        (club.currency == null ? "" : club.currency + " ") + MoneyWords.shown(balance.abs());
    Message standing =
        switch (balance.signum()) {
          case 1 -> Message.of("me.owed", amount);
          case -1 -> Message.of("me.owing", amount);
          default -> Message.of("me.square");
        };
    return new OwnBalanceModel(
        balance,
        standing,
        latest,
        balance.minus(Money.sum(latest.stream().map(StatementItem::amount))));
  }

  private static boolean isHidden(StatementItem item) {
    UUID competition = item.competition();
    return competition != null && CompetitionRow.get(competition).touchesHiddenResults();
  }
}
