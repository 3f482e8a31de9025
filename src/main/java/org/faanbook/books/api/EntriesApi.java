package org.faanbook.books.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.Writes;
import org.faanbook.app.Paged;
import org.faanbook.app.ReadTransaction;
import org.faanbook.books.BookEntries;
import org.faanbook.books.Payments;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.journal.Author;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.Money;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.NotFound;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Payments and the other entries of money. None moves a standing. */
@Path("/api/v1")
@Tag(name = "Settlements")
@Produces(MediaType.APPLICATION_JSON)
public class EntriesApi {
  private final Payments payments;
  private final BookEntries entries;
  private final Writes writes;
  private final Viewer viewer;

  EntriesApi(Payments payments, BookEntries entries, Writes writes, Viewer viewer) {
    this.viewer = viewer;
    this.payments = payments;
    this.entries = entries;
    this.writes = writes;
  }

  /** Money that changed hands. It is an entry too, under the same id. */
  public record PaymentView(
      UUID id,
      @JsonInclude @Nullable UUID from,
      @JsonInclude @Nullable UUID to,
      Money amount,
      LocalDate date,
      @Nullable String note,
      Instant recordedAt,
      @Nullable Instant reversedAt) {
    static PaymentView of(BookEntryRow row) {
      if (row.kind != EntryKind.PAYMENT) {
        throw NotFound.error();
      }
      EntryView entry = EntryView.of(row);
      EntryView.EntryLineView line = entry.lines().get(0);
      return new PaymentView(
          row.id,
          line.credit(),
          line.debit(),
          entry.amount(),
          row.date,
          entry.note(),
          row.recordedAt,
          row.reversedAt);
    }
  }

  /** A page of payments. */
  public record PaymentList(List<PaymentView> payments, @Nullable Integer nextPage) {}

  /** A page of entries. */
  public record EntryList(List<EntryView> entries, @Nullable Integer nextPage) {}

  /** Why an entry was a mistake. */
  public record EntryReversal(String reason) {}

  @POST
  @Path("/clubs/{id}/payments")
  @Allow(value = Right.MEMBER, id = ClubRow.class, whileHidden = true)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Record money that changed hands",
      description =
          "A null from or to is the club's own account. A member may record only what they received, and no more than the payer is asked to pay them.")
  @APIResponseSchema(value = PaymentView.class, responseCode = "201")
  public Response createPayment(@RestPath UUID id, Payments.NewPayment request) {
    return writes.once(
        request,
        author -> {
          UUID payment =
              viewer.may(Right.ORGANISE)
                  ? payments.record(id, request, author)
                  : payments.recordReceived(id, viewer.member().orElseThrow(), request, author);
          return Writes.Answer.created(
              "payments", payment, PaymentView.of(BookEntryRow.get(payment)));
        });
  }

  @GET
  @Path("/clubs/{id}/payments")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List a club's payments, newest first")
  public PaymentList payments(@RestPath UUID id, @RestQuery @Nullable String page) {
    Paged<PaymentView> found =
        ReadTransaction.read(
            () ->
                Paged.of(BookEntryRow.payments(id), page, Paged.DEFAULT_SIZE).map(PaymentView::of));
    return new PaymentList(found.items(), found.next());
  }

  @GET
  @Path("/payments/{id}")
  @Allow(value = Right.ORGANISE, id = BookEntryRow.class)
  @Operation(summary = "Read a payment")
  public PaymentView payment(@RestPath UUID id) {
    return ReadTransaction.read(() -> PaymentView.of(BookEntryRow.get(id)));
  }

  @POST
  @Path("/clubs/{id}/write-offs")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Write off a debt", description = "From is let off, and to bears the loss.")
  @APIResponseSchema(value = EntryView.class, responseCode = "201")
  public Response createWriteOff(@RestPath UUID id, Payments.NewPayment request) {
    return create(request, author -> payments.writeOff(id, request, author));
  }

  @POST
  @Path("/transfers/{id}/carry-forward")
  @Allow(value = Right.ORGANISE, id = TransferRow.class)
  @Operation(summary = "Leave the rest of an issued transfer for the next statement")
  @APIResponseSchema(value = EntryView.class, responseCode = "201")
  public Response carryForward(@RestPath UUID id) {
    return create("", author -> payments.carryForward(id, author));
  }

  @POST
  @Path("/clubs/{id}/entries")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Enter opening balances, or share out dues, entry fees, prizes or room rent",
      description = "Give players with each or total, or else amounts.")
  @APIResponseSchema(value = EntryView.class, responseCode = "201")
  public Response createBookEntry(@RestPath UUID id, BookEntries.NewEntry request) {
    return create(request, author -> entries.enter(id, request, author));
  }

  @GET
  @Path("/clubs/{id}/entries")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List a club's entries, payments included, newest first")
  public EntryList bookEntries(@RestPath UUID id, @RestQuery @Nullable String page) {
    Paged<EntryView> found =
        ReadTransaction.read(
            () ->
                Paged.of(BookEntryRow.newestFirst(id), page, Paged.DEFAULT_SIZE)
                    .map(EntryView::of));
    return new EntryList(found.items(), found.next());
  }

  @GET
  @Path("/entries/{id}")
  @Allow(value = Right.ORGANISE, id = BookEntryRow.class)
  @Operation(summary = "Read an entry")
  public EntryView bookEntry(@RestPath UUID id) {
    return ReadTransaction.read(() -> EntryView.of(BookEntryRow.get(id)));
  }

  @POST
  @Path("/entries/{id}/reverse")
  @Allow(value = Right.ORGANISE, id = BookEntryRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Reverse a mistaken payment or other entry")
  @APIResponseSchema(value = EntryView.class, responseCode = "200")
  public Response reverseBookEntry(@RestPath UUID id, EntryReversal request) {
    return writes.once(
        request,
        author -> {
          entries.reverse(id, request.reason(), author);
          return Writes.Answer.ok(EntryView.of(BookEntryRow.get(id)));
        });
  }

  private Response create(Object request, Function<Author, UUID> write) {
    return writes.once(
        request,
        author -> {
          UUID entry = write.apply(author);
          return Writes.Answer.created("entries", entry, EntryView.of(BookEntryRow.get(entry)));
        });
  }
}
