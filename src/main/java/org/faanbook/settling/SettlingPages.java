package org.faanbook.settling;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.app.PagePath;
import org.faanbook.books.web.BooksPages;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.Sql;
import org.faanbook.text.Message;
import org.faanbook.web.Alerts;
import org.faanbook.web.Choice;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;

/** The treasurer's view of members settling with each other. */
@Path("/")
@Produces(PageRenderer.HTML)
public class SettlingPages {
  private final PageRenderer pages;

  SettlingPages(PageRenderer pages) {
    this.pages = pages;
  }

  /** How one player likes to be paid. */
  public record PayByModel(UUID player, String name, String payBy) {}

  /** The club has no phone of its own, so organisers confirm what is paid to it. */
  @Singleton
  static class ClaimsOnTheClub implements Alerts {
    @Override
    public Optional<Link> waitingIn(UUID club) {
      long waiting =
          ClaimRow.count(
              "clubId = ?1 and payeeId = ?1 and state = ?2", club, ClaimRow.ClaimState.WAITING);
      return waiting == 0
          ? Optional.empty()
          : Optional.of(
              new Link(
                  Message.of("settle.waiting", waiting), PagePath.club(club) + "/books/paying"));
    }
  }

  @CheckedTemplate(basePath = "settling")
  static class Templates {
    static native TemplateInstance paying(
        Frame frame, List<ClaimModel> claims, List<PayByModel> ways);
  }

  @GET
  @Path("clubs/{id}/books/paying")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String paying(@RestPath UUID id) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);

          return Templates.paying(
              pages.below(club, Message.of("settle.title"), BooksPages.toBooks(id)).refreshing(),
              ClaimRow.waitingIn(id).stream().map(row -> ClaimModel.of(row, club)).toList(),
              ways(id, Names.in(club)));
        });
  }

  private static List<PayByModel> ways(UUID club, Names names) {
    return Sql.list(
            "select p.player_id, t.text from pay_by p join kept_text t on t.id = p.note_text where p.club_id = ?",
            row ->
                new PayByModel(
                    row.getObject(1, UUID.class),
                    names.of(row.getObject(1, UUID.class)),
                    row.getString(2)),
            club)
        .stream()
        .sorted(Comparator.comparing(PayByModel::name, Choice.alphabetical()))
        .toList();
  }
}
