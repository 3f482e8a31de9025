package org.faanbook.books.web;

import static java.util.Objects.requireNonNull;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.UUID;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.Logins;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.books.BooksQuery;
import org.faanbook.books.PlayerStatement;
import org.faanbook.books.StatementHands;
import org.faanbook.books.StatementItem;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.club.Visibility;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * A player's own statement, down to each hand: for an organiser, and for whoever holds the player's
 * link.
 */
@Path("/")
@Produces(PageRenderer.HTML)
public class StatementPages {

  private final PageRenderer pages;
  private final Viewer viewer;

  StatementPages(PageRenderer pages, Viewer viewer) {
    this.pages = pages;
    this.viewer = viewer;
  }

  @CheckedTemplate(basePath = "books")
  static class Templates {
    static native TemplateInstance own(
        Frame frame, String club, PlayerStatementModel own, int links);

    static native TemplateInstance hands(
        Frame frame, StatementItem item, Paged<StatementHandModel> hands, String back);
  }

  /** Whose statement it is, and where this reader finds it. */
  private record Reading(PlayerRow player, ClubRow club, String path) {
    static Reading of(UUID id, String path) {
      PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
      return new Reading(player, ClubRow.get(player.clubId), path);
    }

    static Reading byId(UUID id) {
      return of(id, PagePath.player(id) + "/statement");
    }

    static Reading byLink(String secret) {
      return of(Logins.statementHolder(secret), PagePath.linkedStatement(secret));
    }
  }

  @GET
  @Path("players/{id}/statement")
  @Allow(value = Right.SELF, id = PlayerRow.class)
  public String statement(
      @RestPath UUID id, @BeanParam BooksQuery query, @RestQuery @Nullable String page) {
    return pages.show(() -> own(Reading.byId(id), query, page));
  }

  @GET
  @Path("players/{id}/statement/{competition}")
  @Allow(value = Right.SELF, id = PlayerRow.class)
  public String statementHands(
      @RestPath UUID id,
      @RestPath UUID competition,
      @BeanParam BooksQuery query,
      @RestQuery @Nullable String page) {
    return pages.show(() -> hands(Reading.byId(id), competition, query, page));
  }

  @GET
  @Path("statement/{secret}")
  @Allow(Right.ANYONE)
  public String linked(
      @RestPath String secret, @BeanParam BooksQuery query, @RestQuery @Nullable String page) {
    return pages.show(() -> own(Reading.byLink(secret), query, page));
  }

  @GET
  @Path("statement/{secret}/{competition}")
  @Allow(Right.ANYONE)
  public String linkedHands(
      @RestPath String secret,
      @RestPath UUID competition,
      @BeanParam BooksQuery query,
      @RestQuery @Nullable String page) {
    return pages.show(() -> hands(Reading.byLink(secret), competition, query, page));
  }

  private TemplateInstance own(Reading reading, BooksQuery query, @Nullable String page) {
    return Templates.own(
        frame(reading, Message.of("own.title", reading.player().label())),
        reading.club().name,
        PlayerStatementModel.from(
            PlayerStatement.of(reading.player().id, query, page), reading.path(), page),
        AccessKey.statementLinks(reading.player()).size());
  }

  private TemplateInstance hands(
      Reading reading, UUID competition, BooksQuery query, @Nullable String page) {
    StatementHands found = StatementHands.of(reading.player().id, competition, query, page);
    Names names = Names.in(reading.club());
    StatementRow statement = query.statement(reading.club().clubId);
    boolean linked = inClub() || reading.club().visibility != Visibility.PRIVATE;
    return Templates.hands(
        frame(
            reading,
            Message.of(
                "own.hands-title",
                reading.player().label(),
                StockText.of(requireNonNull(found.item().title())))),
        found.item(),
        new Paged<>(found.hands(), Paged.number(page), found.nextPage() != null)
            .map(
                hand ->
                    StatementHandModel.of(
                        hand, statement == null ? Long.MAX_VALUE : statement.seq, names, linked)),
        reading.path() + (query.statement.isEmpty() ? "" : "?statement=" + query.statement));
  }

  /** A link's address names no club, so its reader is nobody there, even when signed in. */
  private boolean inClub() {
    return viewer.club().isPresent();
  }

  private Frame frame(Reading reading, Message title) {
    if (viewer.may(Right.ORGANISE) && inClub()) {
      return pages.below(reading.club(), title, BooksPages.toBooks(reading.club().clubId));
    }
    return inClub() ? pages.below(reading.club(), title) : pages.outsideClubs(title, false);
  }
}
