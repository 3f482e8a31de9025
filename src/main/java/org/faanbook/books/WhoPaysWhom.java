package org.faanbook.books;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Settlement;
import org.faanbook.projection.HiddenResults;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Transfers that would clear every balance now.
 *
 * @param issued what statements still ask for; empty if the plan ignores them
 * @param suggested a plan for the rest
 */
public record WhoPaysWhom(
    List<ToPay> issued, List<ToPay> suggested, Settlement.PlanMethod suggestedBy) {
  /**
   * A payment to make, and the basis to record it with.
   *
   * @param transfer null unless a statement asks for it
   */
  public record ToPay(@Nullable UUID transfer, Settlement.Due due, String basis) {}

  public static WhoPaysWhom of(
      UUID club, Outstanding books, boolean keepIssued, @Nullable UUID treasurer) {
    Suggestions suggestions = new Suggestions(club, books.debts());
    Suggestions.Clears clears = keepIssued ? Suggestions.Clears.REST : Suggestions.Clears.ALL;
    Settlement plan =
        keepIssued ? books.planTheRest(treasurer) : Settlement.of(books.balances(), treasurer);
    List<PlannedTransfer> issued = keepIssued ? books.debts().asked() : List.of();
    return new WhoPaysWhom(
        issued.stream()
            .map(each -> new ToPay(each.id(), each.due(), Suggestions.basisOf(each)))
            .toList(),
        plan.transfers().stream()
            .map(due -> new ToPay(null, due, suggestions.basisOf(due, clears, treasurer)))
            .toList(),
        plan.method());
  }

  public static WhoPaysWhom now(UUID club) {
    return askedOfMembers(club, Outstanding.in(club));
  }

  /**
   * What statements still ask, and a plan for the rest. The plan waits while a tournament with a
   * stake hides its results, because it would say who is winning.
   */
  public static WhoPaysWhom askedOfMembers(UUID club, Outstanding books) {
    WhoPaysWhom plan = of(club, books, true, null);
    return HiddenResults.moveMoneyIn(club)
        ? new WhoPaysWhom(plan.issued, List.of(), plan.suggestedBy)
        : plan;
  }

  /** Refuses a sum above what the one is asked to pay the other. */
  public void requireAsked(Settlement.Due sum) {
    requireAtMost(
        sum,
        Money.sum(
            all().stream()
                .map(ToPay::due)
                .filter(due -> due.from().equals(sum.from()) && due.to().equals(sum.to()))
                .map(Settlement.Due::amount)));
  }

  static void requireAtMost(Settlement.Due sum, Money asked) {
    if (sum.amount().compareTo(asked) > 0) {
      throw Fault.BAD_VALUE.at("amount", "money.more-than-asked", asked);
    }
  }

  public List<ToPay> all() {
    return Stream.concat(issued.stream(), suggested.stream()).toList();
  }

  /** With issued transfers kept as they are, a shorter list may exist. */
  public Settlement.PlanMethod method() {
    return issued.isEmpty() || suggestedBy != Settlement.PlanMethod.FEWEST
        ? suggestedBy
        : Settlement.PlanMethod.HEURISTIC;
  }
}
