package org.faanbook.imports.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.io.IOException;
import java.io.InputStream;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.Upload;
import org.faanbook.app.Paged;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.ImportedHand;
import org.faanbook.director.Entrants;
import org.faanbook.imports.ImportQuery;
import org.faanbook.imports.Importing;
import org.faanbook.imports.RosterImport;
import org.faanbook.imports.ScoreImport;
import org.faanbook.imports.api.ImportsApi;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Names;
import org.faanbook.rules.Preset;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.web.Choice;
import org.faanbook.web.CompetitionModel;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Bringing sheets in, taking the archive out, and restoring one. */
@Path("/")
@Produces(PageRenderer.HTML)
public class FilePages {
  private final PageRenderer pages;
  private final Entrants entrants;
  private final Viewer viewer;

  FilePages(Entrants entrants, PageRenderer pages, Viewer viewer) {
    this.entrants = entrants;
    this.pages = pages;
    this.viewer = viewer;
  }

  /** An import, and when it was made by the club's clock. */
  public record Past(ImportsApi.ImportView sheet, ZonedDateTime at) {}

  /** An imported hand, and what its players are called. */
  public record NamedHand(ImportedHand hand, Names names) {}

  @CheckedTemplate(basePath = "files")
  static class Templates {
    static native TemplateInstance files(
        Frame frame,
        List<Preset> presets,
        List<Choice> tournaments,
        Paged<Past> imports,
        int mostBytes);

    static native TemplateInstance preview(ImportPreviewModel preview);

    static native TemplateInstance restore(Frame frame);

    static native TemplateInstance imported(
        Frame frame, CompetitionModel competition, List<NamedHand> hands, Paged<?> runs);
  }

  @GET
  @Path("clubs/{id}/files")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String files(@RestPath UUID id, @RestQuery @Nullable String page) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          return Templates.files(
              pages.club(club),
              Preset.all(),
              openTournaments(id),
              Paged.of(ImportRow.newestFirst(id), page, Paged.DEFAULT_SIZE)
                  .map(
                      row ->
                          new Past(
                              ImportsApi.ImportView.of(row), row.recordedAt.atZone(club.timeZone))),
              SheetLimits.BYTES);
        });
  }

  /**
   * Part of a page. It shows a refusal beside whatever was understood before it, which the API's
   * problem cannot.
   */
  @POST
  @Path("clubs/{id}/files/preview")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String preview(
      @RestPath UUID id,
      @RestQuery @Nullable String kind,
      @BeanParam ImportQuery query,
      InputStream body)
      throws IOException {
    try (Upload upload = Upload.of(body, SheetLimits.BYTES);
        Importing importing =
            "players".equals(kind)
                ? new RosterImport(id, query, entrants)
                : new ScoreImport(id, query, viewer.locale())) {
      try {
        importing.read(upload.file());
        return pages.show(
            () -> {
              importing.plan();
              return Templates.preview(
                  ImportPreviewModel.of(importing, id, query, null, viewer.locale()));
            });
      } catch (Refusal refusal) {
        return pages.show(
            () ->
                Templates.preview(
                    ImportPreviewModel.of(importing, id, query, refusal, viewer.locale())));
      }
    }
  }

  @GET
  @Path("restore")
  @Allow(Right.ADMINISTER)
  public String restore() {
    return pages.render(Templates.restore(pages.outsideClubs(Message.of("files.restore"), false)));
  }

  @GET
  @Path("competitions/{id}/imported")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  public String imported(@RestPath UUID id, @RestQuery @Nullable String page) {
    return pages.show(
        () -> {
          CompetitionRow night = CompetitionRow.get(id);
          ClubRow club = ClubRow.get(night.clubId);
          Paged<ImportedHandsRow> runs = Paged.of(ImportedHandsRow.inOrder(id), page, 1);
          List<ImportedHand> hands =
              runs.items().stream().flatMap(run -> run.hands().stream()).toList();
          Names names = Names.in(club, ImportedHandsRow.playersIn(hands));
          return Templates.imported(
              pages.below(club, Message.of("import.hands"), Link.to(night)),
              CompetitionModel.of(night),
              hands.stream().map(hand -> new NamedHand(hand, names)).toList(),
              runs);
        });
  }

  private static List<Choice> openTournaments(UUID club) {
    return CompetitionRow.<CompetitionRow>find(
            "clubId = ?1 and kind = ?2 and sealHash is null order by seq desc",
            club,
            CompetitionKind.TOURNAMENT)
        .page(0, Paged.DEFAULT_SIZE)
        .stream()
        .map(row -> new Choice(row.id.toString(), row.name, false))
        .toList();
  }
}
