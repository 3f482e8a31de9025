package org.faanbook.settling;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.ledger.Money;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * What a member has to pay and to confirm, for their own page.
 *
 * @param toConfirm what others say that they have paid the member
 * @param claimed what the member says that they have paid
 */
public record OwnMoneyModel(
    UUID club,
    OwnSettlement own,
    List<ClaimModel> toConfirm,
    List<ClaimModel> claimed,
    List<DueLine> toPay,
    List<DueLine> toReceive) {

  /**
   * A transfer that no claim is waiting on.
   *
   * @param other the other party's account
   * @param declined whether the payee said that the last payment had not arrived
   */
  public record DueLine(
      OwnSettlement.OwnDue due, UUID other, String name, Message source, boolean declined) {}

  public static OwnMoneyModel of(UUID id, WhoPaysWhom plan) {
    OwnSettlement own = OwnSettlement.of(id, plan);
    UUID me = own.player();
    ClubRow club = ClubRow.get(PlayerRow.get(me).clubId);
    List<ClaimRow> waiting = ClaimRow.waitingIn(club.clubId);
    // A new plan may name another payee for money that has been paid and waits to be confirmed.
    Money unclaimed =
        Money.sum(own.toPay().stream().map(OwnSettlement.OwnDue::amount))
            .minus(
                Money.sum(
                    waiting.stream()
                        .filter(row -> row.payerId.equals(me))
                        .map(row -> new Money(row.amount))));
    return new OwnMoneyModel(
        club.clubId,
        own,
        waiting.stream()
            .filter(row -> row.payeeId.equals(me))
            .map(row -> ClaimModel.of(row, club))
            .toList(),
        waiting.stream()
            .filter(row -> row.payerId.equals(me))
            .map(row -> ClaimModel.of(row, club))
            .toList(),
        lines(
            own.toPay().stream().filter(due -> due.amount().compareTo(unclaimed) <= 0).toList(),
            club,
            other -> ClaimRow.latest(me, other)),
        lines(own.toReceive(), club, other -> ClaimRow.latest(other, me)));
  }

  public boolean anythingToDo() {
    return !(toConfirm.isEmpty() && claimed.isEmpty() && toPay.isEmpty() && toReceive.isEmpty());
  }

  private static List<DueLine> lines(
      List<OwnSettlement.OwnDue> dues,
      ClubRow club,
      Function<UUID, Optional<ClaimRow>> latestClaim) {
    List<DueLine> lines = new ArrayList<>();
    for (OwnSettlement.OwnDue due : dues) {
      UUID other = requireNonNullElse(due.player(), club.clubId);
      ClaimRow.ClaimState state = latestClaim.apply(other).map(row -> row.state).orElse(null);
      if (state != ClaimRow.ClaimState.WAITING) {
        lines.add(
            new DueLine(
                due,
                other,
                ClaimModel.nameOf(other, club),
                source(due.transfer()),
                state == ClaimRow.ClaimState.DECLINED));
      }
    }
    return lines;
  }

  private static Message source(@Nullable UUID transfer) {
    return transfer == null
        ? Message.of("own.suggested")
        : Message.of(
            "statement.numbered", StatementRow.get(TransferRow.get(transfer).statementId).number);
  }
}
