package org.faanbook.director.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.TournamentRow;
import org.faanbook.rules.DealerStays;
import org.faanbook.rules.Points;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.text.Message;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.Format;
import org.faanbook.tournament.Measure;
import org.faanbook.web.Choice;
import org.faanbook.web.CompetitionModel;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Setting a tournament up and running its rounds. Their forms send to the API. */
@Path("/")
@Produces(PageRenderer.HTML)
public class DirectorPages {
  /** If the dealer can stay, a game has more hands than deals, so its sheet needs spare lines. */
  private static final int SPARE_LINES = 6;

  private final PageRenderer pages;

  DirectorPages(PageRenderer pages) {
    this.pages = pages;
  }

  @CheckedTemplate(basePath = "tournament")
  static class Templates {
    static native TemplateInstance create(
        Frame frame, Message clubRules, List<Preset> presets, LocalDate today);

    static native TemplateInstance entrants(
        Frame frame, CompetitionModel competition, EntrantsModel model);

    static native TemplateInstance rounds(
        Frame frame,
        CompetitionModel competition,
        @Nullable RoundModel round,
        @Nullable DraftModel draft,
        ControlsModel controls);

    static native TemplateInstance format(
        Frame frame,
        CompetitionModel competition,
        Format format,
        String tablePoints,
        List<Measure> measures,
        List<String> tieBreaks);

    static native TemplateInstance slips(
        Frame frame, CompetitionModel competition, @Nullable RoundModel round);

    static native TemplateInstance sheets(
        Frame frame, CompetitionModel competition, @Nullable RoundModel round, int lines);
  }

  @GET
  @Path("clubs/{id}/new-tournament")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String create(@RestPath UUID id) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          return Templates.create(
              pages.below(club, Message.of("tournament.new")),
              CompetitionModel.summary(club.rules()),
              Preset.all(),
              LocalDate.now(club.timeZone));
        });
  }

  @GET
  @Path("competitions/{id}/entrants")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  public String entrants(@RestPath UUID id, @RestQuery @DefaultValue("") String edit) {
    return pages.show(
        () -> {
          LoadedTournament loaded = LoadedTournament.of(id);
          return Templates.entrants(
              pages.competition(loaded.competition()).refreshing(),
              CompetitionModel.of(loaded.competition()),
              EntrantsModel.of(loaded, edit));
        });
  }

  @GET
  @Path("competitions/{id}/rounds")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  public String rounds(@RestPath UUID id) {
    return pages.show(
        () -> {
          LoadedTournament loaded = LoadedTournament.of(id);
          return Templates.rounds(
              pages.competition(loaded.competition()).refreshing(),
              CompetitionModel.of(loaded.competition()),
              RoundModel.of(loaded, loaded.rounds()),
              DraftModel.of(loaded),
              ControlsModel.of(loaded));
        });
  }

  @GET
  @Path("competitions/{id}/format")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  public String format(@RestPath UUID id) {
    return pages.show(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          Format format = TournamentRow.read(competition).format();
          List<String> tieBreaks =
              Stream.concat(format.tieBreaks().stream().map(Measure::id), Stream.generate(() -> ""))
                  .limit(Math.max(4, format.tieBreaks().size() + 1))
                  .toList();
          return Templates.format(
              pages.competition(competition),
              CompetitionModel.of(competition),
              format,
              format.tablePoints().stream().map(Points::toString).collect(Collectors.joining(" ")),
              List.of(Measure.values()),
              tieBreaks);
        });
  }

  @GET
  @Path("competitions/{id}/slips")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  public String slips(@RestPath UUID id) {
    return pages.show(
        () -> {
          LoadedTournament loaded = LoadedTournament.of(id);
          return Templates.slips(
              toPrint(loaded, "slips.title"),
              CompetitionModel.of(loaded.competition()),
              RoundModel.of(loaded, loaded.rounds()));
        });
  }

  @GET
  @Path("competitions/{id}/sheets")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  public String sheets(@RestPath UUID id) {
    return pages.show(
        () -> {
          LoadedTournament loaded = LoadedTournament.of(id);
          Rules rules = loaded.competition().rules();
          return Templates.sheets(
              toPrint(loaded, "slips.sheets"),
              CompetitionModel.of(loaded.competition()),
              RoundModel.of(loaded, loaded.rounds()),
              4 * rules.winds() + (rules.dealerStays() == DealerStays.NEVER ? 0 : SPARE_LINES));
        });
  }

  static List<Choice> entrants(LoadedTournament loaded, Predicate<Entrant> wanted) {
    return Choice.of(
            loaded.tournament().entrants().stream().filter(wanted).map(Entrant::player).toList(),
            loaded.names())
        .stream()
        .sorted(Comparator.comparing(Choice::label, Choice.alphabetical()))
        .toList();
  }

  private Frame toPrint(LoadedTournament loaded, String title) {
    return pages.below(
        ClubRow.get(loaded.competition().clubId),
        Message.of(title),
        new Link(
            Link.to(loaded.competition()).label(),
            PagePath.competition(loaded.competition().id) + "/rounds"));
  }
}
