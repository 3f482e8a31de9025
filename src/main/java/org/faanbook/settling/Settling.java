package org.faanbook.settling;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.ClubWriter;
import org.faanbook.books.Accounts;
import org.faanbook.books.Payments;
import org.faanbook.books.Suggestions;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.journal.Author;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Settlement;
import org.faanbook.ledger.SettlingEvent;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Saying how to be paid, saying that one has paid, and confirming that. */
@ApplicationScoped
@Transactional
public class Settling {
  static final int MAX_PER_DAY = 20;

  private final Payments payments;

  Settling(Payments payments) {
    this.payments = payments;
  }

  /** How a player likes to be paid. */
  public record NewPayBy(
      @Schema(description = "Such as FPS 9123 4567. Leave it out to remove it.")
          @Nullable String payBy) {}

  /** A member's word that they have paid. */
  public record NewPaymentClaim(
      @Schema(description = "Null is the club's own account.") @JsonProperty(required = true)
          @Nullable UUID to,
      String amount,
      @Schema(description = "That of the transfer which was paid.") @Nullable String basis) {}

  public void setPayBy(UUID id, NewPayBy asked, Author author) {
    ClubWriter writer = ClubWriter.open(PlayerRow.get(id).clubId, author);
    UUID player = PlayerRow.accountOf(id);
    PlayerRow.requireMember(writer.club(), "player", player);
    String typed = asked.payBy();
    String text = typed == null || typed.isBlank() ? null : TypedText.reason("payBy", typed);
    if (Objects.equals(text, PayByRow.textOf(player))) {
      return;
    }
    if (PayByRow.changesOn(author.clock().instant(), player) >= MAX_PER_DAY && text != null) {
      throw Fault.LIMIT_REACHED.because("settle.too-many-today", MAX_PER_DAY);
    }
    writer.write(new SettlingEvent.PayBySet(player, text == null ? null : writer.keepRemark(text)));
  }

  /** Returns the claim's id. Nothing is paid until the payee confirms it. */
  public UUID claim(UUID club, UUID member, NewPaymentClaim asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    UUID payer = PlayerRow.accountOf(member);
    UUID payee = Accounts.named(club, "to", asked.to());
    Money amount = Money.paid("amount", asked.amount());
    requireUnpaid(club, new Settlement.Due(payer, payee, amount), asked.basis());
    Instant dayAgo = author.clock().instant().minus(Duration.ofDays(1));
    if (ClaimRow.count("payerId = ?1 and claimedAt > ?2", payer, dayAgo) >= MAX_PER_DAY) {
      throw Fault.LIMIT_REACHED.because("settle.too-many-today", MAX_PER_DAY);
    }
    UUID claim = UUID.randomUUID();
    writer.write(new SettlingEvent.PaymentClaimed(claim, payer, payee, amount));
    return claim;
  }

  /**
   * Records the payment, and returns its id. Later play does not stop that, because the money has
   * changed hands whatever the plan now suggests.
   *
   * @param member who confirms it; null for an organiser
   */
  public UUID confirm(UUID club, UUID id, @Nullable UUID member, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    ClaimRow claim = ClaimRow.get(club, id);
    if (member != null && !PlayerRow.accountOf(member).equals(claim.payeeId)) {
      throw Fault.FORBIDDEN.because("money.payee-only");
    }
    requireWaiting(claim);
    Money amount = new Money(claim.amount);
    if (claim.paidOtherDebt
        && Payments.owedBy(claim.payerId, Outstanding.in(club).debts()).compareTo(amount) < 0) {
      throw Fault.ALREADY_DONE.because(
          "settle.cleared-otherwise", PlayerRow.get(claim.payerId).label());
    }
    LocalDate paidOn = LocalDate.ofInstant(claim.claimedAt, ClubRow.get(club).timeZone);
    return payments.record(
        writer.club(),
        new Payments.NewPayment(
            claim.payerId, claim.payeeId, amount.toString(), null, null, paidOn, null),
        author);
  }

  /**
   * The payer takes a claim back, or anyone else who may declines it.
   *
   * @param member who drops it; null for an organiser
   */
  public void drop(UUID club, UUID id, @Nullable UUID member, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    ClaimRow claim = ClaimRow.get(club, id);
    UUID player = member == null ? null : PlayerRow.accountOf(member);
    if (player != null && !claim.involves(player)) {
      throw Fault.FORBIDDEN.because("request.forbidden");
    }
    requireWaiting(claim);
    writer.write(new SettlingEvent.ClaimDropped(id, !claim.payerId.equals(player)));
  }

  /**
   * The plan may change while a member is paying, because others pay too. A basis that still holds
   * is therefore enough, but never for money that another waiting claim accounts for.
   */
  private static void requireUnpaid(UUID club, Settlement.Due sum, @Nullable String basis) {
    List<ClaimRow> waiting =
        ClaimRow.waitingIn(club).stream().filter(row -> row.payerId.equals(sum.from())).toList();
    if (waiting.stream().anyMatch(row -> row.payeeId.equals(sum.to()))) {
      throw Fault.ALREADY_DONE.because("settle.already-claimed");
    }
    Outstanding books = Outstanding.in(club);
    WhoPaysWhom plan = WhoPaysWhom.askedOfMembers(club, books);
    if (basis == null) {
      plan.requireAsked(sum);
    } else {
      new Suggestions(club, books.debts()).requireWithin(basis, sum);
    }
    Money asked =
        Money.sum(
            plan.all().stream()
                .map(WhoPaysWhom.ToPay::due)
                .filter(due -> due.from().equals(sum.from()))
                .map(Settlement.Due::amount));
    Money claimed = Money.sum(waiting.stream().map(row -> new Money(row.amount)));
    if (claimed.plus(sum.amount()).compareTo(asked) > 0) {
      throw Fault.ALREADY_DONE.because("settle.claimed-enough");
    }
  }

  private static void requireWaiting(ClaimRow claim) {
    if (claim.state != ClaimRow.ClaimState.WAITING) {
      throw Fault.ALREADY_DONE.because(
          claim.state == ClaimRow.ClaimState.RECORDED
              ? "settle.already-recorded"
              : "settle.already-dropped");
    }
  }
}
