package org.faanbook.director.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import java.util.UUID;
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
import org.faanbook.web.Followed;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.faanbook.web.Shared;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A tournament as its players and its room see it. */
@Path("/")
@Produces(PageRenderer.HTML)
public class TournamentPages {
  private static final int MAX_FOUND = 12;

  private final PageRenderer pages;
  private final Followed followed;

  TournamentPages(PageRenderer pages, Followed followed) {
    this.followed = followed;
    this.pages = pages;
  }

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
        List<RoundModel.Seat> found,
        int more,
        List<String> foundByes,
        boolean hidden);

    static native TemplateInstance rulings(
        Frame frame, RulingsModel rulings, List<Choice> players, int rounds);

    static native TemplateInstance projector(
        Frame frame,
        @Nullable RoundModel round,
        @Nullable RankingModel ranking,
        SlidesModel slides,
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
  @Shared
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
  @Shared
  public String seats(
      @RestPath UUID id,
      @RestQuery @Nullable String round,
      @RestQuery @DefaultValue("") String name) {
    return pages.show(
        () -> {
          LoadedTournament loaded = LoadedTournament.of(id);
          int number = loaded.round(round);
          RoundModel shown = RoundModel.of(loaded, number);
          Frame frame = frame(loaded);
          Integer hiddenFrom = loaded.competition().hiddenFromRound;
          List<RoundModel.Seat> matching = shown == null ? List.of() : shown.find(name);
          List<RoundModel.Seat> found = matching.stream().limit(MAX_FOUND).toList();
          if (!name.isBlank()) {
            followed.only(found.stream().map(RoundModel.Seat::player).toList());
          }
          return Templates.seats(
              frame,
              CompetitionModel.of(loaded.competition()),
              loaded.rounds(),
              shown,
              name,
              found,
              matching.size() - found.size(),
              shown == null ? List.of() : shown.findByes(name),
              hiddenFrom != null && number >= hiddenFrom && !frame.visitor().organiser());
        });
  }

  @GET
  @Path("competitions/{id}/rulings")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Shared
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
   * The projector never shows hidden standings, because an organiser's laptop may be driving it.
   */
  @GET
  @Path("competitions/{id}/projector")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Shared
  public String projector(@RestPath UUID id, @RestQuery @DefaultValue("") String show) {
    if (!show.matches("|seats|clock|standings|teams")) {
      throw Fault.BAD_FIELD.at(
          "show",
          "request.bad-field",
          "show",
          Message.of("wanted.choice", "seats, clock, standings, teams"));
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
          SlidesModel slides = SlidesModel.of(round, ranking, show);
          String seats = pages.url(PagePath.competition(id) + "/seats");
          return Templates.projector(
              frame(loaded), round, ranking, slides, seats, QrCode.of(seats));
        });
  }

  private Frame frame(LoadedTournament loaded) {
    return pages.competition(loaded.competition()).refreshing();
  }
}
