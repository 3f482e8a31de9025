package org.faanbook.clubs.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.club.Visibility;
import org.faanbook.clubs.api.KeysApi;
import org.faanbook.clubs.api.SeasonsApi;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.SeasonRow;
import org.faanbook.rules.Preset;
import org.faanbook.text.Message;
import org.faanbook.web.Choice;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;

/** Founding a club, and its settings. Their forms send to the API. */
@Path("/")
@Produces(PageRenderer.HTML)
public class SetUpPages {
  private final PageRenderer pages;

  SetUpPages(PageRenderer pages) {
    this.pages = pages;
  }

  /** A club's settings, and who and what can get into it. */
  public record Settings(
      String name,
      Visibility visibility,
      List<Choice> timeZones,
      List<SeasonsApi.SeasonView> seasons,
      List<KeysApi.OrganiserView> organisers,
      List<KeysApi.KeyView> keys) {}

  @CheckedTemplate(basePath = "club")
  static class Templates {
    static native TemplateInstance found(Frame frame, List<Preset> presets, List<Choice> timeZones);

    static native TemplateInstance settings(Frame frame, Settings settings);
  }

  @GET
  @Path("new-club")
  @Allow(Right.ADMINISTER)
  public String found() {
    return pages.render(
        Templates.found(
            pages.outsideClubs(Message.of("found.title"), false),
            Preset.all(),
            Choice.timeZones(ZoneId.systemDefault())));
  }

  @GET
  @Path("clubs/{id}/settings")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String settings(@RestPath UUID id) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          return Templates.settings(
              pages.club(club),
              new Settings(
                  club.name,
                  club.visibility,
                  Choice.timeZones(club.timeZone),
                  SeasonRow.newestFirst(id).stream().map(SeasonsApi.SeasonView::of).toList(),
                  KeysApi.OrganiserList.of(id).organisers(),
                  AccessKey.ofClub(id).stream().map(KeysApi.KeyView::of).toList()));
        });
  }
}
