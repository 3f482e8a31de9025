package org.faanbook.clubs.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.clubs.api.ClubsApi;
import org.faanbook.play.web.SideButtonModel;
import org.faanbook.play.web.WinModel;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.text.Message;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Wall cards, the rules editor and the calculator. */
@Path("/")
@Produces(PageRenderer.HTML)
public class RulesPages {
  private final PageRenderer pages;

  RulesPages(PageRenderer pages) {
    this.pages = pages;
  }

  @CheckedTemplate(basePath = "rules")
  static class Templates {
    static native TemplateInstance card(
        Frame frame, WallCardModel card, List<SideButtonModel> sideButtons, boolean editable);

    static native TemplateInstance preview(WallCardModel card);

    static native TemplateInstance editor(
        Frame frame, List<Preset> presets, RulesFormModel form, WallCardModel card);

    static native TemplateInstance calculator(
        Frame frame,
        Calculation asked,
        List<WinModel.ShownGroup> tiles,
        List<Calculation.Verdict> verdicts);
  }

  @GET
  @Path("clubs/{id}/rules")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  public String houseRules(@RestPath UUID id) {
    return pages.show(
        () ->
            Templates.card(
                pages.club(ClubRow.get(id)),
                WallCardModel.of(ClubRow.get(id).rules()),
                SideButtonModel.allOf(id),
                true));
  }

  @GET
  @Path("competitions/{id}/rules")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  public String competitionRules(@RestPath UUID id) {
    return pages.show(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          return Templates.card(
              pages.below(
                  ClubRow.get(competition.clubId), Message.of("rules.title"), Link.to(competition)),
              WallCardModel.of(competition.rules()),
              SideButtonModel.allOf(competition.clubId),
              false);
        });
  }

  @GET
  @Path("clubs/{id}/rules/edit")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String editor(@RestPath UUID id, @RestQuery @Nullable String base) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          Rules rules = base == null ? club.rules() : Preset.named(base).rules();
          return Templates.editor(
              pages.below(club, Message.of("rules.edit")),
              Preset.all(),
              RulesFormModel.of(rules),
              WallCardModel.of(rules));
        });
  }

  /** The editor shows this as options change. It stores nothing. */
  @POST
  @Path("wall-card")
  @Allow(Right.ANYONE)
  @Consumes(MediaType.APPLICATION_JSON)
  public String preview(ClubsApi.HouseRules asked) {
    return pages.render(Templates.preview(WallCardModel.of(asked.rules().resolve())));
  }

  @GET
  @Path("calculator")
  @Allow(Right.ANYONE)
  public String calculator(@BeanParam Calculation asked) {
    List<Calculation.Verdict> verdicts = asked.verdicts();
    List<WinModel.ShownGroup> tiles =
        verdicts.stream()
            .map(Calculation.Verdict::win)
            .filter(Objects::nonNull)
            .map(WinModel::groups)
            .max(Comparator.comparing(List::size))
            .orElse(List.of());
    return pages.render(
        Templates.calculator(
            pages.outsideClubs(Message.of("calculator.title"), true), asked, tiles, verdicts));
  }
}
