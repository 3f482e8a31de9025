package org.faanbook.archive;

import jakarta.enterprise.event.Event;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Upload;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.app.QueryValues;
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.Journal;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.ClubRow;
import org.faanbook.web.Notices;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A club's whole history as one file, out and in. */
@Path("/api/v1")
@Tag(name = "Files")
public class ArchivesApi {
  private static final Duration TIMEOUT_RESTORE = Duration.ofHours(6);

  private final Writes writes;
  private final Event<Notices.Changed> notices;

  ArchivesApi(Writes writes, Event<Notices.Changed> notices) {
    this.notices = notices;
    this.writes = writes;
  }

  /** A restored club, and the end of its log. */
  public record RestoredClub(
      UUID id,
      String page,
      String name,
      long events,
      String head,
      @Schema(description = "With update=true: how many events were new here.")
          @Nullable Long added) {
    static RestoredClub of(UUID club, @Nullable Long added) {
      LogHead head = LogHead.of(club);
      return new RestoredClub(
          club, PagePath.club(club), ClubRow.get(club).name, head.seq, head.hash, added);
    }
  }

  @GET
  @Path("/clubs/{id}/archive")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(MediaType.APPLICATION_OCTET_STREAM)
  @Operation(
      summary = "Download a club's whole history",
      description = "Names are included, and credentials left out.")
  @APIResponse(
      responseCode = "200",
      description = "The archive",
      content = @Content(schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Response archive(@RestPath UUID id) {
    LocalDate today = ReadTransaction.read(() -> LocalDate.now(ClubRow.get(id).timeZone));
    StreamingOutput archive = new ArchiveWriter(id)::writeTo;
    return Response.ok(archive)
        .header(
            HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"club-" + today + ".faanbook\"")
        .build();
  }

  @POST
  @Path("/archives")
  @Allow(Right.ADMINISTER)
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Restore a club from its archive",
      description =
          "Ids are unchanged, so it is refused with 409 if any of them is here already."
              + " With update=true, a club that is here gets the events that it lacks and its loan ends, and the answer is 200."
              + " If the archive does not continue its log, the answer is 409 diverged and nothing changes.")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_OCTET_STREAM,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  @APIResponseSchema(value = RestoredClub.class, responseCode = "201")
  public Response restoreArchive(@RestQuery @Nullable String update, InputStream body)
      throws IOException {
    boolean updating = QueryValues.flag("update", update);
    try (Upload upload = Upload.of(body, ArchiveRestore.MAX_BYTES)) {
      ArchiveRestore archive = new ArchiveRestore(upload.file());
      return writes.onceWithin(
          TIMEOUT_RESTORE,
          updating ? "update " + upload.sha256() : upload.sha256(),
          author -> take(archive, updating));
    }
  }

  private Writes.Answer take(ArchiveRestore archive, boolean updating) {
    UUID club = archive.club();
    Optional<Journal> here = updating ? Journal.lock(club) : Optional.empty();
    if (here.isPresent()) {
      notices.fire(new Notices.Changed(club));
      return Writes.Answer.ok(RestoredClub.of(club, archive.update(here.get())));
    }
    archive.restore();
    return Writes.Answer.created(
        "clubs", club, RestoredClub.of(club, updating ? LogHead.of(club).seq : null));
  }
}
