package org.faanbook.results.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.MetricLabel;
import org.faanbook.app.ReadTransaction;
import org.faanbook.app.StandingsQuery;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.Standings;
import org.faanbook.results.Summaries;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The standings of a club and of a competition. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class StandingsApi {
  private final Summaries summaries;
  private final Viewer viewer;

  StandingsApi(Summaries summaries, Viewer viewer) {
    this.summaries = summaries;
    this.viewer = viewer;
  }

  @GET
  @Path("/clubs/{id}/standings")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Tag(name = "Clubs")
  @MetricLabel("ClubsApi.clubStandings")
  @Operation(
      summary = "Read a club's standings",
      description =
          "Narrow them by season, by from and to (competitions' dates) and by competition; a result must meet all that are given. With at, a moment in the club's time zone or with an offset, they are as published then, or with as=corrected as corrected since.")
  public StandingsView clubStandings(@RestPath UUID id, @BeanParam StandingsQuery query) {
    return ReadTransaction.read(
        () -> {
          ClubRow club = ClubRow.get(id);
          return StandingsView.of(
              club, Standings.within(club, query.filter(club), viewer.may(Right.ORGANISE)));
        });
  }

  @GET
  @Path("/competitions/{id}/standings")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Tag(name = "Competitions")
  @MetricLabel("CompetitionsApi.competitionStandings")
  @Operation(
      summary = "Read a competition's standings",
      description = "A tournament's take round, for the standings after that round.")
  public StandingsView competitionStandings(@RestPath UUID id, @RestQuery @Nullable String round) {
    return ReadTransaction.read(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          if (competition.kind != CompetitionKind.TOURNAMENT || competition.voided()) {
            return StandingsView.of(
                ClubRow.get(competition.clubId), Standings.ofCompetition(competition));
          }
          LoadedTournament loaded = LoadedTournament.of(id);
          return StandingsView.of(loaded, loaded.round(round));
        });
  }

  @GET
  @Path("/competitions/{id}/summary.txt")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Produces("text/plain;charset=UTF-8")
  @Tag(name = "Competitions")
  @MetricLabel("CompetitionsApi.summary")
  @Operation(summary = "Read a summary to paste into a chat")
  public String summary(@RestPath UUID id) {
    return ReadTransaction.read(() -> summaries.of(CompetitionRow.get(id), viewer.locale()));
  }
}
