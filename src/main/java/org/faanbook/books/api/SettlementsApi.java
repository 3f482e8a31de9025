package org.faanbook.books.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.app.ReadTransaction;
import org.faanbook.books.Accounts;
import org.faanbook.books.BooksQuery;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.ledger.Balance;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Reconciliation;
import org.faanbook.ledger.Settlement;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.Standings;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Balances, and who pays whom. Wherever a player is null, it is the club's own account. */
@Path("/api/v1")
@Tag(name = "Settlements")
@Produces(MediaType.APPLICATION_JSON)
public class SettlementsApi {
  /** Balances, which sum to zero. */
  public record BalanceList(
      @JsonInclude @Nullable String currency,
      List<BalanceView> rows,
      Reconciliation reconciliation) {}

  /** Positive is owed to the player. */
  public record BalanceView(@JsonInclude @Nullable UUID player, String name, Money amount) {}

  /** Transfers that clear every balance. */
  public record SettlementView(
      @JsonInclude @Nullable String currency,
      List<DueView> transfers,
      @Schema(description = "True where it is certain that no shorter list exists.") boolean fewest,
      Settlement.PlanMethod method) {}

  /** A payment still to be made. */
  public record DueView(
      @JsonInclude @Nullable UUID from,
      @JsonInclude @Nullable UUID to,
      Money amount,
      @Schema(
              description =
                  "Send it with the payment, which is refused if this transfer is out of date.")
          @Nullable String basis) {
    static DueView of(Settlement.Due due, @Nullable String basis, UUID club) {
      return new DueView(
          Accounts.player(due.from(), club), Accounts.player(due.to(), club), due.amount(), basis);
    }
  }

  @GET
  @Path("/clubs/{id}/balances")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "Read what each player is owed or owes")
  public BalanceList balances(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> {
          ClubRow club = ClubRow.get(id);
          Names names = Names.in(club);
          List<Balance> balances = Standings.balances(id);
          return new BalanceList(
              club.currency,
              balances.stream()
                  .map(
                      each ->
                          new BalanceView(
                              Accounts.player(each.account(), id),
                              names.plain(each.account()),
                              each.amount()))
                  .toList(),
              Reconciliation.of(balances));
        });
  }

  @GET
  @Path("/clubs/{id}/settlement")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(
      summary = "Read the fewest transfers that clear every balance",
      description =
          "With treasurer, everyone settles with that account. With keepIssued=true, what issued statements still ask for comes first, unchanged.")
  public SettlementView settlement(@RestPath UUID id, @BeanParam BooksQuery query) {
    return ReadTransaction.read(
        () -> {
          WhoPaysWhom plan = query.plan(id);
          return new SettlementView(
              ClubRow.get(id).currency,
              plan.all().stream().map(each -> DueView.of(each.due(), each.basis(), id)).toList(),
              plan.method() == Settlement.PlanMethod.FEWEST,
              plan.method());
        });
  }
}
