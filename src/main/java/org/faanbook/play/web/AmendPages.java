package org.faanbook.play.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionChangeRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.web.CompetitionModel;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The page that amends, voids and restores a competition. */
@Path("/")
@Produces(PageRenderer.HTML)
public class AmendPages {
  private static final int MAX_CHANGES_SHOWN = 100;

  private final PageRenderer pages;

  AmendPages(PageRenderer pages) {
    this.pages = pages;
  }

  /** The form, and once it has been sent either what it would do or why it cannot. */
  public record AmendModel(
      AmendForm form,
      List<AmendForm.RulesChoice> choices,
      Message currency,
      @Nullable AmendPreviewModel preview,
      @Nullable Message problem) {}

  @CheckedTemplate(basePath = "night")
  static class Templates {
    static native TemplateInstance amend(
        Frame frame,
        CompetitionModel competition,
        AmendModel amend,
        List<Link> voidGames,
        List<CompetitionChangeModel> history);
  }

  @GET
  @Path("competitions/{id}/amend")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  public String amend(@RestPath UUID id, @BeanParam AmendForm form) {
    return pages.show(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          ClubRow club = ClubRow.get(competition.clubId);
          return Templates.amend(
              pages.competition(competition),
              CompetitionModel.of(competition),
              model(form, competition, club),
              GameRow.inOrderWithVoided(id).list().stream()
                  .filter(game -> game.voidedText != null)
                  .map(Link::to)
                  .toList(),
              CompetitionChangeRow.newestFirst(competition)
                  .range(0, MAX_CHANGES_SHOWN - 1)
                  .list()
                  .stream()
                  .map(change -> CompetitionChangeModel.of(change, club))
                  .toList());
        });
  }

  private static AmendModel model(AmendForm form, CompetitionRow competition, ClubRow club) {
    AmendPreviewModel preview = null;
    Message problem = null;
    if (form.isSent()) {
      try {
        preview = AmendPreviewModel.of(competition, form.asked(competition));
      } catch (Refusal refusal) {
        problem = refusal.reason();
      }
    } else {
      form.fillFrom(competition);
    }
    return new AmendModel(form, form.choices(), NightPages.currencyOf(club), preview, problem);
  }
}
