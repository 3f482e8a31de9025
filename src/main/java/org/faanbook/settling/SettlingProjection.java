package org.faanbook.settling;

import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Event;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.ledger.BookEvent;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.SettlingEvent;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Projection;
import org.faanbook.projection.ProjectionStep;

/** Keeps how players like to be paid, and their claims to have paid. */
@Singleton
final class SettlingProjection implements Projection {
  @Override
  public String name() {
    return "settling";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("pay_by", "payment_claim");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    if (event instanceof SettlingEvent.PayBySet set) {
      setPayBy(step.logged(), set);
    } else if (event instanceof ClubEvent.PlayerErased erased) {
      PayByRow.deleteById(erased.player());
    } else if (event instanceof SettlingEvent.PaymentClaimed claimed) {
      claim(step.logged(), claimed);
    } else if (event instanceof SettlingEvent.ClaimDropped dropped) {
      ClaimRow.get(step.club(), dropped.claim()).state =
          dropped.declined() ? ClaimRow.ClaimState.DECLINED : ClaimRow.ClaimState.WITHDRAWN;
    } else if (event instanceof BookEvent.Entered entered
        && entered.kind().section() == Section.PAYMENTS) {
      noteCleared(step.club(), entered);
    }
  }

  /** The player who remains keeps their own way of being paid, if they have one. */
  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    PayByRow old = PayByRow.findById(merged);
    if (old != null) {
      if (PayByRow.findById(into) == null && !PlayerRow.get(into).erased) {
        setPayBy(step.logged(), new SettlingEvent.PayBySet(into, old.noteText));
      }
      old.delete();
    }
    for (ClaimRow row :
        ClaimRow.<ClaimRow>list(
            "clubId = ?1 and (payerId = ?2 or payeeId = ?2)", step.club(), merged)) {
      row.payerId = row.payerId.equals(merged) ? into : row.payerId;
      row.payeeId = row.payeeId.equals(merged) ? into : row.payeeId;
      if (row.isBetween(into, into) && row.state == ClaimRow.ClaimState.WAITING) {
        row.state = ClaimRow.ClaimState.WITHDRAWN;
      }
    }
    addUpTwinClaims(step.club());
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // These events name their players, so undoing an import never withdraws one of them.
  }

  private static void setPayBy(LoggedEvent logged, SettlingEvent.PayBySet set) {
    int changes = PayByRow.changesOn(logged.recordedAt, set.player());
    PayByRow row = PayByRow.<PayByRow>findByIdOptional(set.player()).orElseGet(PayByRow::new);
    row.playerId = set.player();
    row.clubId = logged.clubId;
    row.noteText = set.noteText();
    row.changedOn = PayByRow.dayOf(logged.recordedAt);
    row.changesToday = changes + 1;
    row.persist();
  }

  private static void claim(LoggedEvent logged, SettlingEvent.PaymentClaimed claimed) {
    ClaimRow row = new ClaimRow();
    row.id = claimed.claim();
    row.clubId = logged.clubId;
    row.seq = logged.seq;
    row.payerId = claimed.from();
    row.payeeId = claimed.to();
    row.amount = claimed.amount().amount();
    row.claimedAt = logged.recordedAt;
    row.persist();
  }

  /**
   * Any payment between the two ends a claim, whoever records it and whatever its amount. The same
   * money can then never be confirmed as well.
   */
  private static void noteCleared(UUID club, BookEvent.Entered entered) {
    for (ClaimRow row : ClaimRow.waitingIn(club)) {
      for (EntryLine line : entered.lines()) {
        if (entered.kind() == EntryKind.PAYMENT && row.isBetween(line.credit(), line.debit())) {
          row.state = ClaimRow.ClaimState.RECORDED;
        } else if (row.payerId.equals(line.credit())) {
          row.paidOtherDebt = true;
        }
      }
    }
  }

  /**
   * A merge can leave two waiting claims between the same two people. One payment would end both,
   * so the older takes in the newer.
   */
  private static void addUpTwinClaims(UUID club) {
    Map<List<UUID>, ClaimRow> oldest = new HashMap<>();
    for (ClaimRow row : ClaimRow.waitingIn(club)) {
      ClaimRow twin = oldest.putIfAbsent(List.of(row.payerId, row.payeeId), row);
      if (twin != null) {
        twin.amount = twin.amount.add(row.amount);
        twin.paidOtherDebt |= row.paidOtherDebt;
        row.state = ClaimRow.ClaimState.WITHDRAWN;
      }
    }
  }
}
