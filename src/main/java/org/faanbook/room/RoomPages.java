package org.faanbook.room;

import static java.util.Objects.requireNonNull;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.NightHours;
import org.faanbook.access.Right;
import org.faanbook.access.RoomRights;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.clubs.web.HandedLinks;
import org.faanbook.play.RoomTables;
import org.faanbook.projection.Attendance;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.GameTableRow;
import org.faanbook.text.Message;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/**
 * The stickers for a room's tables, the pages that they open, and a new installation's first table.
 */
@Path("/")
@Produces(PageRenderer.HTML)
public class RoomPages {
  private static final int MAX_NAMES_TO_TAP = 30;

  private final PageRenderer pages;
  private final RoomRights rights;

  RoomPages(PageRenderer pages, RoomRights rights) {
    this.pages = pages;
    this.rights = rights;
  }

  /** A table link that is in use. */
  public record StickerModel(UUID id, int table, boolean opensNights, ZonedDateTime madeAt) {}

  /**
   * A table with no open game.
   *
   * @param obstacle why no game can start, in which case no names are shown
   * @param opensNight whether starting a game would open the night
   * @param last the table's last game tonight
   * @param toTap the names that are offered as buttons; the others are offered while typing
   */
  public record FreeTableModel(
      int number,
      @Nullable Message obstacle,
      boolean opensNight,
      @Nullable UUID last,
      List<Bench.BenchPlayer> toTap,
      List<Bench.BenchPlayer> everyone) {}

  @CheckedTemplate(basePath = "room")
  static class Templates {
    static native TemplateInstance stickers(
        Frame frame, String club, List<StickerModel> stickers, int maxTable);

    static native TemplateInstance scanned(Frame frame, String secret, String seats);

    static native TemplateInstance seats(Frame frame, FreeTableModel table);

    static native TemplateInstance first(Frame frame);
  }

  @GET
  @Path("first-game")
  @Allow(Right.ADMINISTER)
  public String firstGame() {
    return pages.render(Templates.first(pages.outsideClubs(Message.of("room.first-title"), false)));
  }

  @GET
  @Path("clubs/{id}/stickers")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String stickers(@RestPath UUID id) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          List<StickerModel> stickers =
              TableLinksApi.linksOf(id).stream()
                  .map(
                      key ->
                          new StickerModel(
                              key.id,
                              requireNonNull(key.tableNumber),
                              key.opensNights,
                              key.createdAt.atZone(club.timeZone)))
                  .toList();
          return Templates.stickers(
              pages.below(club, Message.of("room.stickers")),
              club.name,
              stickers,
              RoomRights.MAX_TABLE);
        });
  }

  /**
   * A sticker leads to a different game every hour, so a redirect to the game cannot be cached.
   * This page can be: its script asks where to go, and with no network goes to the last table it
   * showed.
   */
  @GET
  @Path("table/{secret}")
  @Allow(Right.ANYONE)
  public Response scanned(@RestPath String secret) {
    String page =
        pages.show(
            () -> {
              AccessKey link = TableLinksApi.opening(secret);
              int table = requireNonNull(link.tableNumber);
              return Templates.scanned(
                  pages.outsideClubs(Message.of("round.table", table), false),
                  secret,
                  pathOf(link.club(), table));
            });
    return Response.ok(page)
        .header(HttpHeaders.CACHE_CONTROL, HandedLinks.KEEP_FOR_THE_NIGHT)
        .build();
  }

  @GET
  @Path("clubs/{id}/tables/{number}")
  @Allow(value = Right.ROOM, id = ClubRow.class, whileHidden = true)
  public Response seats(@RestPath UUID id, @RestPath int number) {
    rights.requireTable(number);
    Optional<String> open =
        ReadTransaction.read(
            () ->
                RoomTables.openAt(NightHours.on(id, Instant.now()), number).map(RoomPages::pathOf));
    if (open.isPresent()) {
      return PageRenderer.redirect(open.get());
    }
    return Response.ok(
            pages.show(
                () ->
                    Templates.seats(
                        pages.below(ClubRow.get(id), Message.of("round.table", number)),
                        freeTable(id, number))))
        .build();
  }

  /** Leads from a game to where other players can be seated in its place. */
  @GET
  @Path("games/{id}/seats")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  public Response otherPlayers(@RestPath UUID id) {
    return PageRenderer.redirect(
        ReadTransaction.read(
            () -> {
              GameRow game = GameRow.get(id);
              return GameTableRow.tableOf(id)
                  .map(table -> pathOf(game.clubId, table))
                  .orElse(PagePath.competition(game.competitionId) + "/desk");
            }));
  }

  static String pathOf(UUID club, int table) {
    return PagePath.club(club) + "/tables/" + table;
  }

  static String pathOf(GameRow game) {
    return PagePath.game(game.id) + "/table";
  }

  private FreeTableModel freeTable(UUID club, int number) {
    Tonight tonight = Tonight.in(club, Instant.now());
    Optional<Message> obstacle = tonight.obstacle(rights.mayOpenNight(number));
    if (obstacle.isPresent()) {
      return new FreeTableModel(number, obstacle.get(), false, null, List.of(), List.of());
    }
    boolean opensNight = tonight.nights().isEmpty();
    List<Bench.BenchPlayer> everyone =
        Bench.of(club, opensNight ? null : tonight.nights().get(0).id).players();
    Set<UUID> regulars =
        CompetitionRow.lastNight(club).stream()
            .flatMap(night -> Attendance.of(night.id).present().stream())
            .collect(Collectors.toSet());
    return new FreeTableModel(
        number,
        null,
        opensNight,
        GameTableRow.gamesAt(tonight.nights(), number).stream()
            .findFirst()
            .map(game -> game.id)
            .orElse(null),
        everyone.stream()
            .sorted(
                Comparator.comparing(
                    player -> !player.waiting() && !regulars.contains(player.id())))
            .limit(MAX_NAMES_TO_TAP)
            .toList(),
        everyone);
  }
}
