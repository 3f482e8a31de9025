package org.faanbook.clubs.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.PresetOrOptions;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.app.QueryValues;
import org.faanbook.app.ReadTransaction;
import org.faanbook.club.Visibility;
import org.faanbook.clubs.Clubs;
import org.faanbook.journal.Author;
import org.faanbook.ledger.Coin;
import org.faanbook.projection.ClubRow;
import org.faanbook.rules.RuleOptions;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Clubs, their settings and their house rules. */
@Path("/api/v1")
@Tag(name = "Clubs")
@Produces(MediaType.APPLICATION_JSON)
public class ClubsApi {
  private final Clubs clubs;
  private final Viewer viewer;
  private final Writes writes;

  ClubsApi(Clubs clubs, Viewer viewer, Writes writes) {
    this.clubs = clubs;
    this.viewer = viewer;
    this.writes = writes;
  }

  /** A club. */
  public record ClubView(
      UUID id,
      String page,
      String name,
      @JsonInclude @Schema(description = "Null for a club that settles in points.")
          @Nullable String currency,
      Visibility visibility,
      ZoneId timeZone,
      @Schema(description = "True if money is rounded to whole coins; otherwise absent.")
          @Nullable Boolean wholeCoins,
      @Schema(description = "True if the club is closed; otherwise absent.")
          @Nullable Boolean closed) {
    static ClubView of(ClubRow club) {
      return new ClubView(
          club.clubId,
          PagePath.club(club.clubId),
          club.name,
          club.currency,
          club.visibility,
          club.timeZone,
          club.coin == Coin.WHOLE ? true : null,
          club.closed ? true : null);
    }
  }

  /** A page of clubs. */
  public record ClubList(List<ClubView> clubs, @Nullable Integer nextPage) {}

  /** A preset's id, or options. */
  public record HouseRules(@PresetOrOptions RuleOptions rules) {}

  @POST
  @Path("/clubs")
  @Allow(Right.ADMINISTER)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Found a club",
      description =
          "Visibility is link unless given. Whoever can see a club sees its points, and points show"
              + " debts to anyone who knows the stake.")
  @APIResponseSchema(value = ClubView.class, responseCode = "201")
  public Response createClub(Clubs.NewClub request) {
    return writes.once(
        request,
        author -> {
          UUID id = clubs.found(request, author);
          return Writes.Answer.created("clubs", id, ClubView.of(ClubRow.get(id)));
        });
  }

  @GET
  @Path("/clubs")
  @Allow(Right.ANYONE)
  @Operation(
      summary = "List the public clubs and the caller's own",
      description =
          "Closed clubs are left out. With closed=true, it lists the caller's own of those.")
  public ClubList clubs(@RestQuery @Nullable String page, @RestQuery @Nullable String closed) {
    boolean onlyClosed = QueryValues.flag("closed", closed);
    Paged<ClubView> found =
        ReadTransaction.read(
            () ->
                Paged.of(
                        onlyClosed ? viewer.closedClubs() : viewer.clubs(),
                        page,
                        Paged.DEFAULT_SIZE)
                    .map(ClubView::of));
    return new ClubList(found.items(), found.next());
  }

  @GET
  @Path("/clubs/{id}")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Operation(summary = "Read a club")
  public ClubView club(@RestPath UUID id) {
    return ReadTransaction.read(() -> ClubView.of(ClubRow.get(id)));
  }

  @POST
  @Path("/clubs/{id}/settings")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Change a club's name, visibility, time zone, currency or rounding",
      description =
          "The currency can be corrected while no statement stands. Rounding changes only for what is recorded afterwards.")
  @APIResponseSchema(value = ClubView.class, responseCode = "200")
  public Response changeClub(@RestPath UUID id, Clubs.ClubSettings request) {
    return change(id, request, author -> clubs.change(id, request, author));
  }

  @POST
  @Path("/clubs/{id}/close")
  @Allow(value = Right.OWN, id = ClubRow.class)
  @Operation(
      summary = "Close a club",
      description =
          "It is unlisted and can still be read. Its writes are refused with club-closed, except reopening it, erasing a name and revoking access.")
  @APIResponseSchema(value = ClubView.class, responseCode = "200")
  public Response closeClub(@RestPath UUID id) {
    return change(id, "", author -> clubs.close(id, author));
  }

  @POST
  @Path("/clubs/{id}/reopen")
  @Allow(value = Right.OWN, id = ClubRow.class)
  @Operation(summary = "Reopen a closed club")
  @APIResponseSchema(value = ClubView.class, responseCode = "200")
  public Response reopenClub(@RestPath UUID id) {
    return change(id, "", author -> clubs.reopen(id, author));
  }

  @GET
  @Path("/clubs/{id}/rules")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Operation(summary = "Read a club's house rules")
  public HouseRules houseRules(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> new HouseRules(RuleOptions.describing(ClubRow.get(id).rules())));
  }

  @POST
  @Path("/clubs/{id}/rules")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Adopt house rules",
      description = "Competitions that already exist keep theirs.")
  @APIResponseSchema(value = HouseRules.class, responseCode = "200")
  public Response adoptRules(@RestPath UUID id, HouseRules request) {
    return writes.once(
        request,
        author -> {
          clubs.adopt(id, request.rules(), author);
          return Writes.Answer.ok(new HouseRules(RuleOptions.describing(ClubRow.get(id).rules())));
        });
  }

  private Response change(UUID club, Object request, Consumer<Author> change) {
    return writes.once(
        request,
        author -> {
          change.accept(author);
          return Writes.Answer.ok(ClubView.of(ClubRow.get(club)));
        });
  }
}
