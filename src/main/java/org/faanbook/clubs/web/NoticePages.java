package org.faanbook.clubs.web;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.app.ReadTransaction;
import org.faanbook.projection.ClubRow;
import org.faanbook.web.Frame;
import org.faanbook.web.Notices;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;

/** Tells an organiser's live page when its {@link Notices} are out of date. */
@Path("/")
public class NoticePages {
  private final PageRenderer pages;

  NoticePages(PageRenderer pages) {
    this.pages = pages;
  }

  @GET
  @Path("clubs/{id}/notices")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public Response notices(@RestPath UUID id, @RestQuery @DefaultValue("") String shown) {
    Frame.Head head = ReadTransaction.read(() -> pages.head(ClubRow.get(id)));
    return Response.ok("", MediaType.TEXT_PLAIN)
        .header("HX-Trigger", Notices.digest(head, pages.url("")).equals(shown) ? null : "notices")
        .build();
  }
}
