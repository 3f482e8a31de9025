package org.faanbook.backup;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The backups in the backup folder. */
@Path("/api/v1/admin/backups")
@Tag(name = "Hosting")
public class BackupsApi {
  private final Backups backups;
  private final Writes writes;

  BackupsApi(Backups backups, Writes writes) {
    this.backups = backups;
    this.writes = writes;
  }

  /** A backup. Its file is a name in the backup folder. */
  public record BackupView(String file, Instant takenAt, long bytes) {
    static BackupView of(KeptBackup backup) {
      return new BackupView(backup.file(), backup.takenAt(), backup.bytes());
    }
  }

  /** The backups, newest first. */
  public record BackupList(
      List<BackupView> backups,
      @Schema(description = "Why the last backup failed. Absent if it did not.")
          @Nullable String failure) {}

  @GET
  @Allow(Right.ADMINISTER)
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(summary = "List the backups, newest first")
  public BackupList backups() {
    return new BackupList(
        backups.list().stream().map(BackupView::of).toList(),
        backups.failure().map(failure -> failure.reason().inEnglish()).orElse(null));
  }

  @POST
  @Allow(Right.ADMINISTER)
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(summary = "Take a backup now, and check it")
  @APIResponseSchema(value = BackupView.class, responseCode = "201")
  public Response takeBackup() {
    return writes.onceOutsideTransaction(
        "",
        () -> {
          BackupView taken = BackupView.of(backups.takeNow());
          return new Writes.Answer(201, "/api/v1/admin/backups/" + taken.file(), taken, taken);
        });
  }

  @GET
  @Path("/{file}")
  @Allow(Right.ADMINISTER)
  @Produces("application/zip")
  @Operation(summary = "Download a backup")
  public Response downloadBackup(@RestPath String file) {
    return Response.ok(backups.file(file))
        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + file + "\"")
        .build();
  }
}
