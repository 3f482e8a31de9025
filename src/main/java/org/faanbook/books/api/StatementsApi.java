package org.faanbook.books.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Logins;
import org.faanbook.access.Right;
import org.faanbook.api.Reason;
import org.faanbook.api.Writes;
import org.faanbook.app.Paged;
import org.faanbook.app.ReadTransaction;
import org.faanbook.books.BooksQuery;
import org.faanbook.books.PlayerStatement;
import org.faanbook.books.StatementHands;
import org.faanbook.books.Statements;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.ledger.Settlement;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Issued statements, and each player's side of them. */
@Path("/api/v1")
@Tag(name = "Statements")
@Produces(MediaType.APPLICATION_JSON)
public class StatementsApi {
  private final Statements statements;
  private final Writes writes;

  StatementsApi(Statements statements, Writes writes) {
    this.statements = statements;
    this.writes = writes;
  }

  /** A statement as it would be issued now. */
  public record StatementPreview(
      List<StatementView.StatementLineView> rows,
      Settlement.PlanMethod method,
      List<SettlementsApi.DueView> transfers,
      String basis,
      @Schema(
              description =
                  "How many disputes and appeals about its play are undecided, if any are.")
          @Nullable Integer openDisputes) {}

  /** A page of statements. */
  public record StatementList(
      List<StatementView.StatementHeading> statements, @Nullable Integer nextPage) {}

  /** What issued statements still ask for, oldest first. */
  public record OpenTransferList(List<StatementView.IssuedTransferView> transfers) {}

  @POST
  @Path("/clubs/{id}/statements")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Settle one night, or close a period",
      description =
          "With preview=true it answers 200 with rows, method, transfers and basis, and records nothing.")
  @APIResponseSchema(value = StatementView.class, responseCode = "201")
  public Response createStatement(
      @RestPath UUID id, @RestQuery @Nullable String preview, Statements.NewStatement request) {
    if (Writes.isPreview(preview)) {
      return Response.ok(
              ReadTransaction.read(
                  () -> {
                    Statements.Draft draft = statements.draft(id, request);
                    int disputes = statements.openDisputes(id, draft);
                    return new StatementPreview(
                        StatementView.StatementLineView.of(draft.lines(), ClubRow.get(id)),
                        draft.plan().method(),
                        draft.asked().transfers().stream()
                            .map(due -> SettlementsApi.DueView.of(due, null, id))
                            .toList(),
                        draft.basis(),
                        disputes == 0 ? null : disputes);
                  }))
          .build();
    }
    return writes.once(
        request,
        author -> {
          UUID statement = statements.issue(id, request, author);
          return Writes.Answer.created(
              "statements", statement, StatementView.of(StatementRow.get(statement)));
        });
  }

  @GET
  @Path("/clubs/{id}/statements")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List a club's statements, newest first")
  public StatementList statements(@RestPath UUID id, @RestQuery @Nullable String page) {
    Paged<StatementView.StatementHeading> found =
        ReadTransaction.read(
            () ->
                Paged.of(StatementRow.newestFirst(id), page, Paged.DEFAULT_SIZE)
                    .map(StatementView.StatementHeading::of));
    return new StatementList(found.items(), found.next());
  }

  @GET
  @Path("/statements/{id}")
  @Allow(value = Right.ORGANISE, id = StatementRow.class)
  @Operation(summary = "Read a statement, and what has become of its transfers")
  public StatementView statement(@RestPath UUID id) {
    return ReadTransaction.read(() -> StatementView.of(StatementRow.get(id)));
  }

  @POST
  @Path("/statements/{id}/withdraw")
  @Allow(value = Right.ORGANISE, id = StatementRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Withdraw the latest statement",
      description =
          "What it took is on no statement again. Payments stay, and so does the statement, marked as withdrawn.")
  @APIResponseSchema(value = StatementView.class, responseCode = "200")
  public Response withdrawStatement(@RestPath UUID id, Reason request) {
    return writes.once(
        request,
        author -> {
          statements.withdraw(id, request.reason(), author);
          return Writes.Answer.ok(StatementView.of(StatementRow.get(id)));
        });
  }

  @GET
  @Path("/clubs/{id}/transfers")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List what issued statements still ask for")
  public OpenTransferList openTransfers(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> {
          Outstanding books = Outstanding.in(id);
          return new OpenTransferList(
              books.open().stream()
                  .map(row -> StatementView.IssuedTransferView.of(row, books))
                  .toList());
        });
  }

  @GET
  @Path("/players/{id}/statement")
  @Allow(value = Right.SELF, id = PlayerRow.class)
  @Operation(summary = "Read a player's side of a statement, or of what is on none yet")
  public PlayerStatement playerStatement(
      @RestPath UUID id, @BeanParam BooksQuery query, @RestQuery @Nullable String page) {
    return ReadTransaction.read(() -> PlayerStatement.of(id, query, page));
  }

  @GET
  @Path("/players/{id}/statement/{competition}")
  @Allow(value = Right.SELF, id = PlayerRow.class)
  @Operation(summary = "Read the hands behind one competition on a player's statement")
  public StatementHands playerStatementHands(
      @RestPath UUID id,
      @RestPath UUID competition,
      @BeanParam BooksQuery query,
      @RestQuery @Nullable String page) {
    return ReadTransaction.read(() -> StatementHands.of(id, competition, query, page));
  }

  @GET
  @Path("/statement-links/{secret}")
  @Allow(Right.ANYONE)
  @Operation(summary = "Read a player's statement, by the token of their link")
  public PlayerStatement linkedStatement(
      @RestPath String secret, @BeanParam BooksQuery query, @RestQuery @Nullable String page) {
    return ReadTransaction.read(
        () -> PlayerStatement.of(Logins.statementHolder(secret), query, page));
  }

  @GET
  @Path("/statement-links/{secret}/{competition}")
  @Allow(Right.ANYONE)
  @Operation(summary = "Read the hands behind one competition, by the token of a player's link")
  public StatementHands linkedStatementHands(
      @RestPath String secret,
      @RestPath UUID competition,
      @BeanParam BooksQuery query,
      @RestQuery @Nullable String page) {
    return ReadTransaction.read(
        () -> StatementHands.of(Logins.statementHolder(secret), competition, query, page));
  }
}
