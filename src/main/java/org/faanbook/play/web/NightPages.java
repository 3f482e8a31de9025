package org.faanbook.play.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.ApiJson;
import org.faanbook.competition.Standing;
import org.faanbook.game.Deal;
import org.faanbook.game.Game;
import org.faanbook.ledger.Stake;
import org.faanbook.play.api.TableView;
import org.faanbook.projection.Attendance;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.LoadedGame;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Standings;
import org.faanbook.text.Message;
import org.faanbook.tile.Wind;
import org.faanbook.web.Choice;
import org.faanbook.web.CompetitionModel;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Running a club night: starting it, seating people, and the tables themselves. */
@Path("/")
@Produces(PageRenderer.HTML)
public class NightPages {
  /** Long enough for any night, so that the page opens again on a phone with no network. */
  private static final String KEEP_FOR_THE_NIGHT = "private, max-age=43200";

  private final PageRenderer pages;
  private final Viewer viewer;

  NightPages(PageRenderer pages, Viewer viewer) {
    this.viewer = viewer;
    this.pages = pages;
  }

  /**
   * The night before, which tonight can repeat.
   *
   * @param differences where its rules are not the club's
   */
  public record LastNight(UUID id, CompetitionModel card, Stake stake, List<Message> differences) {}

  /** Who is where. Those who are away can be ticked as they come. */
  public record Desk(List<GameModel> open, List<Choice> waiting, List<Choice> away) {}

  /** What an organiser can change about a game. */
  public record Management(
      UUID id,
      UUID competition,
      boolean inRound,
      int version,
      boolean open,
      boolean finished,
      @Nullable String voidReason,
      boolean competitionVoided,
      List<Choice> seated,
      List<Choice> others,
      List<Wind> rounds,
      Wind round,
      List<Wind> seats,
      boolean dropIn) {}

  @CheckedTemplate(basePath = "night")
  static class Templates {
    static native TemplateInstance tonight(
        Frame frame,
        @Nullable LastNight last,
        Message clubRules,
        Message currency,
        LocalDate today,
        List<Choice> players);

    static native TemplateInstance desk(Frame frame, CompetitionModel competition, Desk desk);

    static native TemplateInstance manage(Frame frame, Management game, Message progress);

    static native TemplateInstance table(Frame frame, UUID game, String view, boolean runsTable);
  }

  @GET
  @Path("clubs/{id}/tonight")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String tonight(@RestPath UUID id) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          Optional<CompetitionRow> last = CompetitionRow.lastNight(id);
          List<UUID> came =
              last.map(
                      night ->
                          Standings.ofCompetition(night).stream().map(Standing::player).toList())
                  .orElse(List.of());
          return Templates.tonight(
              pages.below(club, Message.of("tonight.title")),
              last.map(
                      night ->
                          new LastNight(
                              night.id,
                              CompetitionModel.of(night),
                              night.stake(),
                              RuleDifferences.between(night.rules(), club.rules())))
                  .orElse(null),
              CompetitionModel.summary(club.rules()),
              currencyOf(club),
              LocalDate.now(club.timeZone),
              Choice.players(id, came));
        });
  }

  @GET
  @Path("competitions/{id}/desk")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  public String desk(@RestPath UUID id) {
    return pages.show(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          ClubRow club = ClubRow.get(competition.clubId);
          Attendance attendance = Attendance.of(id);
          Desk desk =
              new Desk(
                  attendance.open().stream()
                      .map(game -> GameModel.of(LoadedGame.of(game), club))
                      .toList(),
                  Choice.of(attendance.waiting(), Names.in(club, attendance.waiting())),
                  Choice.players(club.clubId, attendance.present()).stream()
                      .filter(each -> !each.chosen())
                      .toList());
          return Templates.desk(
              pages.competition(competition).refreshing(), CompetitionModel.of(competition), desk);
        });
  }

  @GET
  @Path("games/{id}/manage")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  public String manage(@RestPath UUID id) {
    return pages.show(
        () -> {
          GameRow row = GameRow.get(id);
          ClubRow club = ClubRow.get(row.clubId);
          LoadedGame loaded = LoadedGame.of(row);
          Game game = loaded.game();
          List<UUID> seated =
              Attendance.of(row.competitionId).open().stream()
                  .flatMap(open -> open.chairs.stream())
                  .map(PlayerRow::accountOf)
                  .toList();
          Management management =
              new Management(
                  id,
                  row.competitionId,
                  row.round != null,
                  row.version,
                  row.open,
                  row.finished,
                  row.voidReason().orElse(null),
                  CompetitionRow.get(row.competitionId).voided(),
                  Choice.of(row.chairs, Names.in(club, row.chairs)),
                  Choice.players(row.clubId, seated).stream()
                      .filter(each -> !each.chosen())
                      .toList(),
                  Wind.ALL.subList(0, game.rules().winds()),
                  game.next().map(Deal::roundWind).orElse(Wind.EAST),
                  Wind.ALL.subList(0, row.chairs.size()),
                  row.dropIn);
          return Templates.manage(
              pages.game(row).refreshing(), management, GameModel.of(loaded, club).progress());
        });
  }

  /**
   * The answer does not vary by cookie, because the first visit sets one, and the copy would never
   * be found again. The page checks its own copy once it has a network.
   */
  @GET
  @Path("games/{id}/table")
  @Allow(value = Right.SCORE, id = GameRow.class)
  public Response table(@RestPath UUID id) {
    String page =
        pages.show(
            () -> {
              GameRow game = GameRow.get(id);
              return Templates.table(
                  pages.game(game),
                  id,
                  ApiJson.write(TableView.of(game)),
                  viewer.may(Right.RUN_TABLE));
            });
    return Response.ok(page).header(HttpHeaders.CACHE_CONTROL, KEEP_FOR_THE_NIGHT).build();
  }

  /** What a stake is counted in. */
  static Message currencyOf(ClubRow club) {
    return club.currency == null
        ? Message.of("standings.points")
        : Message.of("as-typed", club.currency);
  }
}
