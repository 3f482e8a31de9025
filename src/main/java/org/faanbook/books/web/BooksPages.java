package org.faanbook.books.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.app.StandingsQuery;
import org.faanbook.books.BooksQuery;
import org.faanbook.books.Statements;
import org.faanbook.books.api.StatementView;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.ledger.EntryKind;
import org.faanbook.projection.Attendance;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Names;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.faanbook.web.Choice;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The treasurer's pages. Their forms send to the API. */
@Path("/")
@Produces(PageRenderer.HTML)
public class BooksPages {
  private final PageRenderer pages;
  private final Statements statements;
  private final Viewer viewer;

  BooksPages(PageRenderer pages, Statements statements, Viewer viewer) {
    this.pages = pages;
    this.statements = statements;
    this.viewer = viewer;
  }

  @CheckedTemplate(basePath = "books")
  static class Templates {
    static native TemplateInstance books(Frame frame, BooksModel books);

    static native TemplateInstance entries(
        Frame frame,
        List<Choice> accounts,
        List<Choice> players,
        List<Choice> nights,
        List<EntryKind> sharedKinds,
        List<EntryKind> listedKinds,
        Paged<BookEntryModel> entries);

    static native TemplateInstance close(
        Frame frame,
        Statements.NewStatement asked,
        List<Choice> treasurers,
        List<Message> warnings,
        StatementModel table,
        boolean issuable,
        String basis);

    static native TemplateInstance statement(
        Frame frame,
        StatementView.StatementHeading heading,
        ZonedDateTime issuedAt,
        StatementModel table,
        String query,
        boolean latest);
  }

  @GET
  @Path("clubs/{id}/books")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String books(
      @RestPath UUID id, @BeanParam BooksQuery query, @RestQuery @Nullable String page) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          return Templates.books(
              pages.club(club), BooksModel.of(club, query, page, viewer.locale()));
        });
  }

  @GET
  @Path("clubs/{id}/books/entries")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String entries(@RestPath UUID id, @RestQuery @Nullable String page) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          Names names = Names.in(club);
          return Templates.entries(
              pages.below(club, Message.of("entries.title"), toBooks(id)),
              BooksModel.accounts(club, null),
              Choice.players(id, List.of()),
              BooksModel.nights(club, viewer.locale()),
              kinds(EntryKind.Effect.PLAYERS_OWE, EntryKind.Effect.PLAYERS_ARE_OWED),
              kinds(
                  EntryKind.Effect.EITHER_WAY,
                  EntryKind.Effect.PLAYERS_ARE_OWED,
                  EntryKind.Effect.PLAYERS_OWE),
              Paged.of(BookEntryRow.newestFirst(id), page, Paged.DEFAULT_SIZE)
                  .map(row -> BookEntryModel.of(row, names)));
        });
  }

  /** The statement that would be issued for a competition, or for a period up to a day. */
  @GET
  @Path("clubs/{id}/books/close")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String close(
      @RestPath UUID id, @BeanParam StandingsQuery filter, @BeanParam BooksQuery query) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          Optional<CompetitionRow> night = filter.competition(club);
          Statements.NewStatement asked =
              new Statements.NewStatement(
                  null,
                  night.map(row -> row.id).orElse(null),
                  filter.filter(club).to(),
                  query.treasurer(id));
          Statements.Draft draft = statements.draft(id, asked);
          return Templates.close(
              pages.below(
                  club,
                  night
                      .map(row -> Message.of("close.night-title", StockText.of(row.name)))
                      .orElse(Message.of("close.period")),
                  toBooks(id)),
              asked,
              BooksModel.accounts(club, asked.treasurer()),
              warnings(night, draft, statements.openDisputes(id, draft)),
              StatementModel.draft(club, draft),
              draft.issuable(),
              draft.basis());
        });
  }

  @GET
  @Path("statements/{id}")
  @Allow(value = Right.ORGANISE, id = StatementRow.class)
  public String statement(@RestPath UUID id) {
    return pages.show(
        () -> {
          StatementRow row = StatementRow.get(id);
          ClubRow club = ClubRow.get(row.clubId);
          return Templates.statement(
              pages.below(club, BooksModel.link(row).label(), toBooks(club.clubId)),
              StatementView.StatementHeading.of(row),
              row.issuedAt.atZone(club.timeZone),
              StatementModel.issued(club, row),
              "?statement=" + id,
              row.isLatest());
        });
  }

  public static Link toBooks(UUID club) {
    return Link.of("club.books", PagePath.club(club) + "/books");
  }

  private static List<Message> warnings(
      Optional<CompetitionRow> night, Statements.Draft draft, int disputes) {
    List<Message> warnings = new ArrayList<>();
    if (disputes > 0) {
      warnings.add(Message.of("dispute.before-statement", disputes));
    }
    if (night.filter(row -> !Attendance.of(row.id).open().isEmpty()).isPresent()) {
      warnings.add(Message.of("close.still-playing"));
    }
    if (!draft.asked().equals(draft.plan())) {
      warnings.add(Message.of("close.some-square"));
    }
    return warnings;
  }

  private static List<EntryKind> kinds(EntryKind.Effect... inOrder) {
    return Stream.of(inOrder)
        .flatMap(effect -> Stream.of(EntryKind.values()).filter(kind -> kind.effect() == effect))
        .toList();
  }
}
