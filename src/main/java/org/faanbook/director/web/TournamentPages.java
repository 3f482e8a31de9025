package org.faanbook.director.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.QrCode;
import org.faanbook.app.PagePath;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.web.Choice;
import org.faanbook.web.CompetitionModel;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A tournament as its players and its room see it. */
@Path("/")
@Produces(PageRenderer.HTML)
public class TournamentPages {
  /** Two columns of ten lines, each line a fourteenth of the screen's height. */
  private static final int LINES_PER_SLIDE = 20;

  private final PageRenderer pages;

  TournamentPages(PageRenderer pages) {
    this.pages = pages;
  }

  /** What the projector pages through. */
  public record Slides(
      List<List<RoundModel.Seat>> seats, boolean clock, List<List<RankingModel.Row>> standings) {}

  @CheckedTemplate(basePath = "tournament")
  static class Templates {
    static native TemplateInstance standings(
        Frame frame,
        CompetitionModel competition,
        @Nullable RoundModel round,
        @Nullable RankingModel ranking,
        boolean hidden);

    static native TemplateInstance grid(
        Frame frame, CompetitionModel competition, RankingModel ranking);

    static native TemplateInstance seats(
        Frame frame,
        CompetitionModel competition,
        int rounds,
        @Nullable RoundModel round,
        String name,
        List<RoundModel.Seat> found);

    static native TemplateInstance rulings(
        Frame frame, RulingsModel rulings, List<Choice> players, int rounds);

    static native TemplateInstance projector(
        Frame frame,
        @Nullable RoundModel round,
        @Nullable RankingModel ranking,
        Slides slides,
        String seatsUrl,
        QrCode seatsCode);
  }

  /** The competition's own page, when it is a tournament. */
  public static TemplateInstance standings(Frame frame, UUID id, @Nullable String round) {
    LoadedTournament loaded = LoadedTournament.of(id);
    boolean hidden = loaded.competition().hiddenFromRound != null;
    return Templates.standings(
        frame,
        CompetitionModel.of(loaded.competition()),
        RoundModel.of(loaded, loaded.rounds()),
        hidden && !frame.visitor().organiser()
            ? null
            : RankingModel.of(loaded, loaded.round(round)),
        hidden);
  }

  @GET
  @Path("competitions/{id}/grid")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  public String grid(@RestPath UUID id) {
    return pages.show(
        () -> {
          LoadedTournament loaded = LoadedTournament.of(id);
          return Templates.grid(
              frame(loaded),
              CompetitionModel.of(loaded.competition()),
              RankingModel.of(loaded, loaded.rounds()));
        });
  }

  @GET
  @Path("competitions/{id}/seats")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  public String seats(
      @RestPath UUID id,
      @RestQuery @Nullable String round,
      @RestQuery @DefaultValue("") String name) {
    return pages.show(
        () -> {
          LoadedTournament loaded = LoadedTournament.of(id);
          RoundModel shown = RoundModel.of(loaded, loaded.round(round));
          return Templates.seats(
              frame(loaded),
              CompetitionModel.of(loaded.competition()),
              loaded.rounds(),
              shown,
              name,
              shown == null ? List.of() : shown.find(name));
        });
  }

  @GET
  @Path("competitions/{id}/rulings")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  public String rulings(@RestPath UUID id) {
    return pages.show(
        () -> {
          LoadedTournament loaded = LoadedTournament.of(id);
          return Templates.rulings(
              frame(loaded),
              RulingsModel.of(loaded.competition()),
              DirectorPages.entrants(loaded, entrant -> true),
              loaded.rounds());
        });
  }

  /**
   * Hidden standings stay off it even for an organiser, whose laptop may be the one on the wall.
   */
  @GET
  @Path("competitions/{id}/projector")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  public String projector(@RestPath UUID id, @RestQuery @DefaultValue("") String show) {
    if (!show.matches("|seats|clock|standings")) {
      throw Fault.BAD_FIELD.at(
          "show",
          "request.bad-field",
          "show",
          Message.of("wanted.choice", "seats, clock, standings"));
    }
    return pages.show(
        () -> {
          LoadedTournament loaded = LoadedTournament.of(id);
          RoundModel round = RoundModel.of(loaded, loaded.rounds());
          boolean played =
              loaded.proceedings().tables().stream().anyMatch(table -> !table.waiting());
          RankingModel ranking =
              loaded.competition().hiddenFromRound == null && played
                  ? RankingModel.of(loaded, loaded.rounds())
                  : null;
          Predicate<String> shows =
              part ->
                  show.isEmpty()
                      ? part.equals("standings") || (round != null && round.playing() > 0)
                      : show.equals(part);
          Slides slides =
              new Slides(
                  round != null && shows.test("seats") ? slides(round.byName()) : List.of(),
                  round != null && shows.test("clock"),
                  ranking != null && shows.test("standings") ? slides(ranking.rows()) : List.of());
          String seats = pages.url(PagePath.competition(id) + "/seats");
          return Templates.projector(
              frame(loaded), round, ranking, slides, seats, QrCode.of(seats));
        });
  }

  private Frame frame(LoadedTournament loaded) {
    return pages.competition(loaded.competition()).refreshing();
  }

  private static <T> List<List<T>> slides(List<T> lines) {
    return IntStream.iterate(0, first -> first < lines.size(), first -> first + LINES_PER_SLIDE)
        .mapToObj(first -> lines.subList(first, Math.min(lines.size(), first + LINES_PER_SLIDE)))
        .toList();
  }
}
