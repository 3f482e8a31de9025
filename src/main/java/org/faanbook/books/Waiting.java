package org.faanbook.books;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.books.rows.BookLineRow;
import org.faanbook.books.rows.PlayOnStatements;
import org.faanbook.ledger.Coverage;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.PaymentMatcher;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Settlement;
import org.faanbook.ledger.Taken;

/** All that is on no statement yet, and the part of it that a new statement would take. */
final class Waiting {
  /** Debts that an earlier statement has held are older than any that none has. */
  private static final LocalDate LONG_AGO = LocalDate.MIN;

  private final UUID club;
  private final Coverage coverage;
  private final List<PlayOnStatements.WaitingPlay> play;
  private final List<BookLineRow.Booked> payments;
  private final List<BookLineRow.Booked> others;

  private record Dated(LocalDate date, PaymentMatcher.Debts debts) {
    static Dated empty(LocalDate date, long since, boolean taken) {
      return new Dated(date, new PaymentMatcher.Debts(since, new HashMap<>(), taken));
    }

    void add(UUID account, Money amount) {
      debts.amounts().merge(account, amount, Money::plus);
    }

    void move(UUID debit, UUID credit, Money amount) {
      add(debit, amount.negated());
      add(credit, amount);
    }
  }

  Waiting(UUID club, Coverage coverage) {
    this.club = club;
    this.coverage = coverage;
    play = PlayOnStatements.waiting(club);
    List<BookLineRow.Booked> lines = BookLineRow.waiting(club);
    payments = lines.stream().filter(Waiting::isPayment).toList();
    others = lines.stream().filter(booked -> !isPayment(booked)).toList();
  }

  /** The carried transfers are those that the statement brings forward. */
  Taken take(List<PlannedTransfer> carried) {
    List<Taken.TakenLine> lines = new ArrayList<>();
    others.stream()
        .filter(booked -> booked.isWithin(coverage))
        .forEach(booked -> lines.add(booked.line().whole()));
    List<Money> parts = paymentsTaken(carried);
    for (int index = 0; index < parts.size(); index++) {
      BookLineRow line = payments.get(index).line();
      if (parts.get(index).signum() > 0) {
        lines.add(new Taken.TakenLine(line.seq, line.line, parts.get(index)));
      }
    }
    return new Taken(
        play.stream().filter(this::isTaken).map(PlayOnStatements.WaitingPlay::competition).toList(),
        lines,
        null);
  }

  private List<Money> paymentsTaken(List<PlannedTransfer> carried) {
    List<PaymentMatcher.LoosePayment> loose =
        payments.stream()
            .map(
                booked -> {
                  EntryLine line = booked.line().posted();
                  return new PaymentMatcher.LoosePayment(
                      booked.line().seq,
                      new Settlement.Due(line.credit(), line.debit(), line.amount()),
                      coverage.closes(booked.entry().date));
                })
            .toList();
    if (loose.isEmpty() || coverage.closes(LocalDate.MAX)) {
      return loose.stream().map(each -> each.paid().amount()).toList();
    }
    Set<UUID> accounts =
        loose.stream()
            .flatMap(each -> Stream.of(each.paid().from(), each.paid().to()))
            .collect(Collectors.toSet());
    return PaymentMatcher.take(debts(accounts, carried), loose);
  }

  /** A night's own fees and rent count with its play, because players pay them as one sum. */
  private List<PaymentMatcher.Debts> debts(Set<UUID> accounts, List<PlannedTransfer> carried) {
    List<Dated> all = new ArrayList<>();
    Map<UUID, Dated> byCompetition = new HashMap<>();
    for (PlayOnStatements.WaitingPlay each : play) {
      Dated night =
          Dated.empty(each.adjustment() ? LONG_AGO : each.date(), each.seq(), isTaken(each));
      byCompetition.put(each.competition(), night);
      all.add(night);
    }
    for (PlayOnStatements.WaitingAmount each : PlayOnStatements.waitingFor(club, accounts)) {
      requireNonNull(byCompetition.get(each.competition()))
          .add(each.account(), new Money(each.amount()));
    }
    record Part(UUID entry, boolean old) {}
    Map<Part, Dated> byEntry = new LinkedHashMap<>();
    for (BookLineRow.Booked booked : others) {
      BookEntryRow entry = booked.entry();
      boolean taken = booked.isWithin(coverage);
      Dated debts = byCompetition.get(entry.competitionId);
      if (debts == null || debts.debts().taken() != taken) {
        boolean old =
            entry.kind == EntryKind.CARRIED_FORWARD || booked.line().section == Section.ADJUSTMENTS;
        // A debt that was carried forward is older than the entry that carried it.
        debts =
            byEntry.computeIfAbsent(
                new Part(entry.id, old),
                first ->
                    old
                        ? Dated.empty(LONG_AGO, 0, taken)
                        : Dated.empty(entry.date, entry.seq, taken));
      }
      EntryLine line = booked.line().posted();
      debts.move(line.debit(), line.credit(), line.amount());
    }
    all.addAll(byEntry.values());
    Dated broughtForward = Dated.empty(LONG_AGO, 0, true);
    carried.forEach(
        transfer -> broughtForward.move(transfer.from(), transfer.to(), transfer.amount()));
    all.add(broughtForward);
    return all.stream()
        .sorted(Comparator.comparing(Dated::date).thenComparing(each -> each.debts().since()))
        .map(Dated::debts)
        .toList();
  }

  private boolean isTaken(PlayOnStatements.WaitingPlay each) {
    return coverage.takesPlay(each.competition(), each.date(), each.adjustment());
  }

  /** A reversed payment waits beside its reversal, and the two cancel out wherever they go. */
  private static boolean isPayment(BookLineRow.Booked booked) {
    return booked.line().section == Section.PAYMENTS && booked.entry().reversedAt == null;
  }
}
