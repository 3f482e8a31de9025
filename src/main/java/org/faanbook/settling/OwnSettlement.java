package org.faanbook.settling;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.faanbook.books.Accounts;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.ledger.Money;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.HiddenResults;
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
      @Nullable String payBy) {
    static OwnDue of(WhoPaysWhom.ToPay transfer, UUID other, ClubRow club, @Nullable String payBy) {
      UUID player = Accounts.player(other, club.clubId);
      return new OwnDue(
          player,
          player == null ? club.name : PlayerRow.get(player).name,
          transfer.due().amount(),
          transfer.transfer(),
          transfer.basis(),
          payBy);
    }
  }

  static OwnSettlement of(UUID id, WhoPaysWhom plan) {
    UUID player = PlayerRow.accountOf(id);
    ClubRow club = ClubRow.get(PlayerRow.get(player).clubId);
    List<OwnDue> toPay = new ArrayList<>();
    List<OwnDue> toReceive = new ArrayList<>();
    for (WhoPaysWhom.ToPay each : plan.all()) {
      if (each.due().from().equals(player)) {
        toPay.add(OwnDue.of(each, each.due().to(), club, PayByRow.textOf(each.due().to())));
      } else if (each.due().to().equals(player)) {
        toReceive.add(OwnDue.of(each, each.due().from(), club, null));
      }
    }
    return new OwnSettlement(
        player,
        HiddenResults.balanceShownTo(player),
        PayByRow.textOf(player),
        toPay,
        toReceive,
        ClaimRow.waitingIn(club.clubId).stream()
            .filter(row -> row.involves(player))
            .map(PaymentClaimView::of)
            .toList());
  }
}
