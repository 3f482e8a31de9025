package org.faanbook.clubs.web;

import static java.util.Objects.requireNonNullElse;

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
import org.faanbook.access.Viewer;
import org.faanbook.app.Paged;
import org.faanbook.club.Visibility;
import org.faanbook.clubs.api.KeysApi;
import org.faanbook.clubs.api.SeasonsApi;
import org.faanbook.ledger.Coin;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.SeasonRow;
import org.faanbook.rules.Preset;
import org.faanbook.text.Message;
import org.faanbook.web.Choice;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Founding a club, its settings, and the list of closed clubs. Their forms send to the API. */
@Path("/")
@Produces(PageRenderer.HTML)
public class SetUpPages {
  private final PageRenderer pages;
  private final Viewer viewer;

  SetUpPages(PageRenderer pages, Viewer viewer) {
    this.pages = pages;
    this.viewer = viewer;
  }

  /** A club's settings, and who and what can get into it. */
  public record Settings(
      String name,
      Visibility visibility,
      List<Choice> timeZones,
      List<SeasonsApi.SeasonView> seasons,
      MoneyModel money,
      List<OrganiserModel> organisers,
      List<KeysApi.KeyView> keys,
      List<Choice> leftByImports) {}

  /**
   * How a club settles.
   *
   * @param currency empty for a club that settles in points
   * @param fixed whether a statement stands, so that the currency can no longer be corrected
   * @param rounding true or false for whole coins, or empty if it is the currency's usual one
   */
  public record MoneyModel(String currency, boolean fixed, String rounding) {
    static MoneyModel of(ClubRow club) {
      return new MoneyModel(
          requireNonNullElse(club.currency, ""),
          club.statements > 0,
          club.coin == Coin.usualFor(club.currency) ? "" : String.valueOf(club.coin == Coin.WHOLE));
    }
  }

  /** An organiser, and how many links for players and tables they have made. */
  public record OrganiserModel(KeysApi.OrganiserView person, long links) {}

  @CheckedTemplate(basePath = "club")
  static class Templates {
    static native TemplateInstance found(Frame frame, List<Preset> presets, List<Choice> timeZones);

    static native TemplateInstance settings(Frame frame, Settings settings);

    static native TemplateInstance closed(Frame frame, Paged<Link> clubs);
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
  @Path("closed-clubs")
  @Allow(Right.ANYONE)
  public String closedClubs(@RestQuery @Nullable String page) {
    return pages.show(
        () ->
            Templates.closed(
                pages.outsideClubs(Message.of("home.closed"), false),
                Paged.of(viewer.closedClubs(), page, Paged.DEFAULT_SIZE).map(Link::to)));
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
                  MoneyModel.of(club),
                  KeysApi.OrganiserList.of(id).organisers().stream()
                      .map(
                          each -> new OrganiserModel(each, AccessKey.countHandedOut(id, each.id())))
                      .toList(),
                  AccessKey.ofClub(id).stream().map(KeysApi.KeyView::of).toList(),
                  PlayerRow.leftByImports(id).stream()
                      .map(each -> new Choice(each.id.toString(), each.name, false))
                      .toList()));
        });
  }
}
