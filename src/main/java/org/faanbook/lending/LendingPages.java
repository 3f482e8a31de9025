package org.faanbook.lending;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.app.PagePath;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Message;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * The page that sends a club to another installation and receives it again. It is the same at both
 * ends.
 */
@Path("/")
@Produces(PageRenderer.HTML)
public class LendingPages {
  private final PageRenderer pages;

  LendingPages(PageRenderer pages) {
    this.pages = pages;
  }

  @CheckedTemplate(basePath = "lending")
  static class Templates {
    static native TemplateInstance loan(
        Frame frame, @Nullable ZonedDateTime since, @Nullable Message received);
  }

  /** After an archive has been taken, {@code added} says how many of its events were new. */
  @GET
  @Path("clubs/{id}/lending")
  @Allow(value = Right.OWN, id = ClubRow.class)
  public String lending(@RestPath UUID id, @RestQuery @DefaultValue("") String added) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          Instant since = LogHead.of(id).lentAt;
          return Templates.loan(
              pages.below(
                  club, Message.of("lending.title"), Link.of("club.files", PagePath.files(id))),
              since == null ? null : since.atZone(club.timeZone),
              added.matches("[0-9]{1,18}") ? received(Long.parseLong(added)) : null);
        });
  }

  private static Message received(long added) {
    return added == 0 ? Message.of("lending.nothing-new") : Message.of("lending.received", added);
  }
}
