package org.faanbook.archive;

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
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.ClubRow;
import org.jboss.resteasy.reactive.RestPath;

/** A club's whole history as one file, out and in. */
@Path("/api/v1")
@Tag(name = "Files")
public class ArchivesApi {
  private static final Duration TIMEOUT_RESTORE = Duration.ofHours(6);

  private final Writes writes;

  ArchivesApi(Writes writes) {
    this.writes = writes;
  }

  /** A restored club, and the end of its log. */
  public record RestoredClub(UUID id, String page, String name, long events, String head) {}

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
      description = "Ids are unchanged, so it is refused with 409 if any of them is here already.")
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.APPLICATION_OCTET_STREAM,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  @APIResponseSchema(value = RestoredClub.class, responseCode = "201")
  public Response restoreArchive(InputStream body) throws IOException {
    try (Upload upload = Upload.of(body, ArchiveRestore.MAX_BYTES)) {
      ArchiveRestore restoring = new ArchiveRestore(upload.file());
      return writes.onceWithin(
          TIMEOUT_RESTORE,
          upload.sha256(),
          author -> {
            UUID club = restoring.restore();
            LogHead head = LogHead.of(club);
            return Writes.Answer.created(
                "clubs",
                club,
                new RestoredClub(
                    club, PagePath.club(club), ClubRow.get(club).name, head.seq, head.hash));
          });
    }
  }
}
