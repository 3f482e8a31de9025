package org.faanbook.settling;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.faanbook.books.Accounts;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.ledger.Money;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.jspecify.annotations.Nullable;

/**
 * What one player has to pay and to collect now. It holds nobody else's balance.
 *
 * @param balance positive is owed to the player
 * @param payBy how the player likes to be paid
 * @param claims those that wait for the player, or for somebody whom they have paid
 */
public record OwnSettlement(
    UUID player,
    Money balance,
    @Nullable String payBy,
    List<OwnDue> toPay,
    List<OwnDue> toReceive,
    List<PaymentClaimView> claims) {
  /**
   * A transfer that the player is asked to make, or to expect.
   *
   * @param player the other party; null for the club's own account
   * @param transfer null unless a statement asks for it
   * @param payBy how the other party likes to be paid, if the player owes them
   */
  public record OwnDue(
      @JsonInclude @Nullable UUID player,
      String name,
      Money amount,
      @Nullable UUID transfer,
      String basis,
      @Nullable String payBy) {}

  static OwnSettlement of(UUID id) {
    PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
    UUID club = player.clubId;
    Outstanding books = Outstanding.in(club);
    Names names = Names.in(ClubRow.get(club));
    List<OwnDue> toPay = new ArrayList<>();
    List<OwnDue> toReceive = new ArrayList<>();
    for (WhoPaysWhom.ToPay each : WhoPaysWhom.of(club, books, true, null).all()) {
      boolean pays = each.due().from().equals(player.id);
      if (pays || each.due().to().equals(player.id)) {
        UUID other = pays ? each.due().to() : each.due().from();
        (pays ? toPay : toReceive)
            .add(
                new OwnDue(
                    Accounts.player(other, club),
                    names.plain(other),
                    each.due().amount(),
                    each.transfer(),
                    each.basis(),
                    pays ? PayByRow.textOf(other) : null));
      }
    }
    return new OwnSettlement(
        player.id,
        books.debts().balanceOf(player.id),
        PayByRow.textOf(player.id),
        toPay,
        toReceive,
        ClaimRow.waitingIn(club).stream()
            .filter(row -> row.involves(player.id))
            .map(PaymentClaimView::of)
            .toList());
  }
}
