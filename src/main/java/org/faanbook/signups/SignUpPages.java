package org.faanbook.signups;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.journal.LogHead;
import org.faanbook.ledger.Money;
import org.faanbook.play.NewAnnouncement;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Names;
import org.faanbook.text.Message;
import org.faanbook.web.Choice;
import org.faanbook.web.CompetitionModel;
import org.faanbook.web.Followed;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.faanbook.web.Shared;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Planning a night, and its sign-up list. */
@Path("/")
@Produces(PageRenderer.HTML)
public class SignUpPages {
  private final PageRenderer pages;
  private final Viewer viewer;
  private final Followed followed;

  SignUpPages(PageRenderer pages, Viewer viewer, Followed followed) {
    this.pages = pages;
    this.viewer = viewer;
    this.followed = followed;
  }

  /** A player on the list. */
  public record NamedLine(SignUpList.Line line, String name) {}

  /** The players who have one status. */
  public record StatusGroup(SignUpStatus status, List<NamedLine> players) {}

  /**
   * What an organiser can do with the list.
   *
   * @param toAdmit those who have a place and have not been admitted
   */
  public record Organising(boolean night, List<NamedLine> toAdmit, @Nullable Money fee) {}

  /**
   * The part of the page that depends on who reads it.
   *
   * @param groups empty for a visitor, because only members and organisers see who is coming
   * @param organising null for anybody but an organiser, and before the day of a night
   */
  public record Board(
      SignUpModel signUp,
      boolean member,
      boolean visitor,
      List<StatusGroup> groups,
      @Nullable Organising organising,
      String url,
      long seq) {}

  @CheckedTemplate(basePath = "signups")
  static class Templates {
    static native TemplateInstance plan(
        Frame frame,
        String name,
        LocalDate date,
        String stake,
        Message currency,
        NewAnnouncement announced);

    static native TemplateInstance list(
        Frame frame,
        CompetitionModel competition,
        NewAnnouncement announced,
        Message headline,
        boolean night,
        @Nullable UUID nextNight,
        List<Choice> players);

    static native TemplateInstance board(Board board);
  }

  @GET
  @Path("clubs/{id}/plan")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String plan(@RestPath UUID id) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          Optional<CompetitionRow> last = CompetitionRow.lastNight(id);
          LocalDate today = LocalDate.now(club.timeZone);
          Optional<NewAnnouncement> usual = last.map(NewAnnouncement::of);
          return Templates.plan(
              pages.below(club, Message.of("announce.plan")),
              last.map(night -> night.name).orElse(Message.of("competition.night").inEnglish()),
              today.with(
                  TemporalAdjusters.next(
                      last.map(night -> night.date).orElse(today).getDayOfWeek())),
              last.map(night -> night.stake().toString()).orElse(""),
              club.currency == null
                  ? Message.of("standings.points")
                  : Message.of("as-typed", club.currency),
              new NewAnnouncement(
                  usual.map(NewAnnouncement::startsAt).orElse(null),
                  usual.map(NewAnnouncement::venue).orElse(null),
                  null,
                  usual.map(NewAnnouncement::places).orElse(null),
                  true,
                  null,
                  null));
        });
  }

  /** It is the same for every member and visitor, and fetches {@link #board} for the rest. */
  @GET
  @Path("competitions/{id}/sign-ups")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Shared
  public String list(@RestPath UUID id) {
    return pages.show(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          return Templates.list(
              pages.competition(competition),
              CompetitionModel.of(competition),
              NewAnnouncement.of(competition),
              SignUpList.of(competition).headline(),
              competition.kind == CompetitionKind.NIGHT,
              competition.nextNight,
              viewer.may(Right.ORGANISE)
                  ? Choice.players(competition.clubId, List.of())
                  : List.of());
        });
  }

  @GET
  @Path("competitions/{id}/sign-ups/board")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  public String board(@RestPath UUID id) {
    // No hand changes the list.
    followed.only(List.of());
    return pages.show(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          SignUpList list = SignUpList.of(competition);
          SignUpModel signUp = SignUpModel.of(competition, list);
          List<NamedLine> named =
              viewer.may(Right.MEMBER) ? named(list, ClubRow.get(competition.clubId)) : List.of();
          List<StatusGroup> groups =
              Stream.of(SignUpStatus.values())
                  .map(
                      status ->
                          new StatusGroup(
                              status,
                              named.stream()
                                  .filter(each -> each.line().status() == status)
                                  .toList()))
                  .filter(group -> !group.players().isEmpty())
                  .toList();
          return Templates.board(
              new Board(
                  viewer.member().map(player -> signUp.forPlayer(list, player)).orElse(signUp),
                  viewer.member().isPresent(),
                  !viewer.may(Right.MEMBER),
                  groups,
                  viewer.may(Right.ORGANISE) ? organising(competition, named) : null,
                  pages.url(PagePath.competition(id) + "/sign-ups"),
                  LogHead.of(competition.clubId).seq));
        });
  }

  private static List<NamedLine> named(SignUpList list, ClubRow club) {
    Names names = Names.in(club, list.lines().stream().map(SignUpList.Line::player).toList());
    return list.lines().stream().map(line -> new NamedLine(line, names.of(line.player()))).toList();
  }

  private static @Nullable Organising organising(
      CompetitionRow competition, List<NamedLine> named) {
    boolean night = competition.kind == CompetitionKind.NIGHT;
    boolean ahead =
        competition.date.isAfter(LocalDate.now(ClubRow.get(competition.clubId).timeZone));
    if (competition.voided() || competition.sealHash != null || (night && ahead)) {
      return null;
    }
    return new Organising(
        night,
        named.stream()
            .filter(each -> each.line().status() == SignUpStatus.COMING && !each.line().admitted())
            .toList(),
        competition.entryFee());
  }
}
