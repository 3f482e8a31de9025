package org.faanbook.signups;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.ReadTransaction;
import org.faanbook.projection.ClubRow;
import org.jboss.resteasy.reactive.RestPath;

/** A club's calendar feed. */
@Path("/api/v1")
@Tag(name = "Sign-ups")
@Produces(ClubCalendar.TYPE)
public class CalendarApi {
  private final PublicUrl publicUrl;
  private final Viewer viewer;

  CalendarApi(PublicUrl publicUrl, Viewer viewer) {
    this.publicUrl = publicUrl;
    this.viewer = viewer;
  }

  @GET
  @Path("/clubs/{id}/calendar.ics")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Operation(summary = "Read the club's nights and tournaments as an iCalendar feed")
  public String calendar(@RestPath UUID id) {
    return ReadTransaction.read(() -> feed(id));
  }

  @GET
  @Path("/calendars/{secret}")
  @Allow(Right.ANYONE)
  @Operation(summary = "Read a club's calendar at the address that a member's own page gives")
  public String linkedCalendar(@RestPath String secret) {
    return ReadTransaction.read(() -> feed(CalendarLinks.clubOf(secret)));
  }

  private String feed(UUID club) {
    return new ClubCalendar(ClubRow.get(club), publicUrl.of(""), viewer.locale()).write();
  }
}
