package org.faanbook.settling;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.faanbook.books.StatementItem;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Message;
import org.faanbook.web.MoneyWords;
import org.jspecify.annotations.Nullable;

/**
 * The money on a member's own page.
 *
 * @param toConfirm what others say that they have paid the member
 * @param claimed what the member says that they have paid
 * @param why the latest of what is on no statement yet
 */
public record OwnMoneyModel(
    UUID club,
    OwnSettlement own,
    Message standing,
    List<ClaimModel> toConfirm,
    List<ClaimModel> claimed,
    List<DueLine> toPay,
    List<DueLine> toReceive,
    List<StatementItem> why) {
  private static final int MAX_REASONS = 5;

  /**
   * A transfer that no claim is waiting on.
   *
   * @param other the other party's account
   * @param declined whether the payee said that the last payment had not arrived
   */
  public record DueLine(
      OwnSettlement.OwnDue due, UUID other, String name, Message source, boolean declined) {}

  public static OwnMoneyModel of(UUID id) {
    OwnSettlement own = OwnSettlement.of(id);
    UUID me = own.player();
    PlayerRow player = PlayerRow.get(me);
    ClubRow club = ClubRow.get(player.clubId);
    Names names = Names.in(club);
    List<ClaimRow> waiting = ClaimRow.waitingIn(club.clubId);
    String standing =
        switch (own.balance().signum()) {
          case 1 -> "settle.are-owed";
          case -1 -> "settle.owe";
          default -> "settle.square";
        };
    return new OwnMoneyModel(
        club.clubId,
        own,
        Message.of(
            standing,
            MoneyWords.shown(own.balance().abs()),
            club.currency == null ? Message.of("sheet.points") : club.currency),
        waiting.stream()
            .filter(row -> row.payeeId.equals(me))
            .map(row -> ClaimModel.of(row, names))
            .toList(),
        waiting.stream()
            .filter(row -> row.payerId.equals(me))
            .map(row -> ClaimModel.of(row, names))
            .toList(),
        lines(own.toPay(), club, names, other -> ClaimRow.latest(me, other)),
        lines(own.toReceive(), club, names, other -> ClaimRow.latest(other, me)),
        StatementItem.of(player, null).stream()
            .sorted(
                Comparator.comparing(
                        (StatementItem item) -> requireNonNullElse(item.date(), LocalDate.MIN))
                    .reversed())
            .limit(MAX_REASONS)
            .toList());
  }

  public boolean anythingToDo() {
    return !(toConfirm.isEmpty() && claimed.isEmpty() && toPay.isEmpty() && toReceive.isEmpty());
  }

  private static List<DueLine> lines(
      List<OwnSettlement.OwnDue> dues,
      ClubRow club,
      Names names,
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
                names.of(other),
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
