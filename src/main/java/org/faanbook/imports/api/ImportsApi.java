package org.faanbook.imports.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.Upload;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.app.ReadTransaction;
import org.faanbook.competition.ImportEvent;
import org.faanbook.competition.ImportedHand;
import org.faanbook.director.Entrants;
import org.faanbook.imports.ImportProgress;
import org.faanbook.imports.ImportQuery;
import org.faanbook.imports.ImportUndo;
import org.faanbook.imports.Importing;
import org.faanbook.imports.RosterImport;
import org.faanbook.imports.ScoreImport;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Rosters and score sheets, brought in from files. */
@Path("/api/v1")
@Tag(name = "Files")
@Produces(MediaType.APPLICATION_JSON)
public class ImportsApi {
  private static final Duration MAX_IMPORT = Duration.ofMinutes(30);
  private static final String ANSWERS =
      "The body is the file: CSV, TSV, XLSX or text. The answer is 201, or 200 for a preview and where there is nothing to add.";

  private final Entrants entrants;
  private final Viewer viewer;
  private final Writes writes;

  ImportsApi(Entrants entrants, Viewer viewer, Writes writes) {
    this.entrants = entrants;
    this.viewer = viewer;
    this.writes = writes;
  }

  /** An import as it stands. */
  public record ImportView(
      UUID id,
      String page,
      ImportEvent.SheetKind kind,
      int hands,
      int newPlayers,
      @Nullable LocalDate from,
      @Nullable LocalDate to,
      Instant recordedAt,
      boolean undone) {
    public static ImportView of(ImportRow row) {
      return new ImportView(
          row.id,
          PagePath.files(row.clubId),
          row.kind,
          row.hands,
          row.joined.size(),
          row.firstDay,
          row.lastDay,
          row.recordedAt,
          row.undone);
    }
  }

  /** All that a repeated request gets, if the sheet names an erased player. */
  record ImportReceipt(@Nullable UUID id) {}

  /** A page of imports. */
  public record ImportList(List<ImportView> imports, @Nullable Integer nextPage) {}

  /** A night's imported hands, some hundred at a time. */
  public record ImportedHandList(List<ImportedHand> hands, @Nullable Integer nextPage) {}

  @POST
  @Path("/clubs/{id}/imports/players")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "Import a roster", description = ANSWERS)
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.WILDCARD,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  @APIResponseSchema(value = SheetViews.RosterView.class, responseCode = "201")
  public Response importPlayers(
      @RestPath UUID id,
      @RestQuery @Nullable String preview,
      @BeanParam ImportQuery query,
      InputStream body)
      throws IOException {
    try (Upload upload = Upload.of(body, SheetLimits.BYTES);
        RosterImport roster = new RosterImport(id, query, entrants)) {
      return answer(
          roster,
          upload,
          query,
          preview,
          sheet -> SheetViews.of(roster, id, sheet, Writes.isPreview(preview), viewer.locale()));
    }
  }

  @POST
  @Path("/clubs/{id}/imports/scores")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "Import a score sheet", description = ANSWERS)
  @RequestBody(
      content =
          @Content(
              mediaType = MediaType.WILDCARD,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  @APIResponseSchema(value = SheetViews.ScoresView.class, responseCode = "201")
  public Response importScores(
      @RestPath UUID id,
      @RestQuery @Nullable String preview,
      @BeanParam ImportQuery query,
      InputStream body)
      throws IOException {
    try (Upload upload = Upload.of(body, SheetLimits.BYTES);
        ScoreImport scores = new ScoreImport(id, query, viewer.locale())) {
      return answer(
          scores,
          upload,
          query,
          preview,
          sheet -> SheetViews.of(scores, id, sheet, Writes.isPreview(preview), viewer.locale()));
    }
  }

  @GET
  @Path("/clubs/{id}/imports")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List a club's imports, newest first")
  public ImportList imports(@RestPath UUID id, @RestQuery @Nullable String page) {
    Paged<ImportView> found =
        ReadTransaction.read(
            () ->
                Paged.of(ImportRow.newestFirst(id), page, Paged.DEFAULT_SIZE).map(ImportView::of));
    return new ImportList(found.items(), found.next());
  }

  @GET
  @Path("/clubs/{id}/import-progress")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(
      summary = "See how far an import or its undoing has got",
      description = "Both figures are 0 unless the node that answers is doing the work.")
  public ImportProgress.Steps importProgress(@RestPath UUID id) {
    return ImportProgress.of(id);
  }

  @GET
  @Path("/imports/{id}")
  @Allow(value = Right.ORGANISE, id = ImportRow.class)
  @Operation(summary = "Read an import")
  public ImportView imported(@RestPath UUID id) {
    return ReadTransaction.read(() -> ImportView.of(ImportRow.get(id)));
  }

  @POST
  @Path("/imports/{id}/undo")
  @Allow(value = Right.ORGANISE, id = ImportRow.class)
  @Operation(
      summary = "Undo an import",
      description =
          "Its hands no longer count, and players who came with it and were never used are gone.")
  @APIResponseSchema(value = ImportView.class, responseCode = "200")
  public Response undoImport(@RestPath UUID id) {
    return writes.onceWithin(
        MAX_IMPORT,
        "",
        author -> {
          ImportUndo.undo(id, author);
          return Writes.Answer.ok(ImportView.of(ImportRow.get(id)));
        });
  }

  @GET
  @Path("/competitions/{id}/imported-hands")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Operation(summary = "List the hands that a night has from a sheet")
  public ImportedHandList importedHands(@RestPath UUID id, @RestQuery @Nullable String page) {
    Paged<List<ImportedHand>> runs =
        ReadTransaction.read(
            () -> Paged.of(ImportedHandsRow.inOrder(id), page, 1).map(ImportedHandsRow::hands));
    return new ImportedHandList(runs.items().stream().flatMap(List::stream).toList(), runs.next());
  }

  private Response answer(
      Importing importing,
      Upload upload,
      ImportQuery query,
      @Nullable String preview,
      Function<Optional<UUID>, Object> view)
      throws IOException {
    boolean onlyLooks = Writes.isPreview(preview);
    importing.read(upload.file());
    if (onlyLooks) {
      return Response.ok(
              ReadTransaction.read(
                  () -> {
                    importing.plan();
                    return view.apply(Optional.empty());
                  }))
          .build();
    }
    return writes.onceWithin(
        MAX_IMPORT,
        List.of(upload.sha256(), query),
        author -> {
          Optional<UUID> sheet = importing.record(author);
          Object shown = view.apply(sheet.or(importing::earlier));
          Writes.Answer answer =
              sheet
                  .map(id -> Writes.Answer.created("imports", id, shown))
                  .orElse(Writes.Answer.ok(shown));
          // The answer quotes the sheet's spellings, and a receipt must not bring an erased one
          // back.
          return importing.namesErasedPlayer()
              ? answer.keeping(new ImportReceipt(sheet.or(importing::earlier).orElse(null)))
              : answer;
        });
  }
}
