package org.faanbook.room;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.faanbook.access.NightHours;
import org.faanbook.access.RoomRights;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.NameLookup;
import org.faanbook.app.SameNameAnswer;
import org.faanbook.clubs.Clubs;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.game.Expected;
import org.faanbook.journal.Author;
import org.faanbook.play.Competitions;
import org.faanbook.play.Games;
import org.faanbook.play.RoomTables;
import org.faanbook.play.SeatCheck;
import org.faanbook.projection.Attendance;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.GameTableRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** What players do for themselves at a table: sitting down, seating a guest, and playing on. */
@ApplicationScoped
@Transactional
class TableGames {
  private final Games games;
  private final Competitions competitions;
  private final Clubs clubs;
  private final RoomRights rights;

  TableGames(Games games, Competitions competitions, Clubs clubs, RoomRights rights) {
    this.games = games;
    this.competitions = competitions;
    this.clubs = clubs;
    this.rights = rights;
  }

  /** Starts a game at a free table, and opens the night first if nobody has. */
  UUID sitDown(UUID club, int table, TablesApi.NamedSeats asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    rights.requireTable(table);
    Tonight tonight = Tonight.in(club, author.clock().instant());
    if (RoomTables.openAt(tonight.nights(), table).isPresent()) {
      throw Fault.OUT_OF_TURN.because("room.table-taken", table);
    }
    Optional<Message> obstacle = tonight.obstacle(rights.mayOpenNight(table));
    if (obstacle.isPresent()) {
      throw Fault.FORBIDDEN.because(obstacle.get().key());
    }
    UUID night =
        tonight.nights().isEmpty()
            ? openNight(
                club,
                CompetitionRow.lastNight(club).map(last -> last.stake().toString()).orElse(null),
                author)
            : tonight.nights().get(0).id;
    List<UUID> seats = seats(writer, asked.names(), asked.sameNames());
    rights.checkGuests();
    return start(night, seats, Boolean.TRUE.equals(asked.dropIn()), table, author);
  }

  /** Founds a club with these players, and starts its first night and its first game. */
  UUID startFirstGame(TablesApi.FirstGame asked, Author author) {
    UUID club =
        clubs.found(
            new Clubs.NewClub(asked.name(), asked.currency(), null, asked.timeZone(), null),
            author);
    UUID night = openNight(club, asked.stake(), author);
    List<UUID> seats = seats(ClubWriter.open(club, author), asked.names(), asked.sameNames());
    return start(night, seats, false, 1, author);
  }

  void seatGuest(UUID id, TablesApi.GuestChair asked, Author author) {
    ClubWriter writer = ClubWriter.open(GameRow.get(id).clubId, author);
    UUID guest =
        new NameLookup(writer, asked.sameNames())
            .findOrAdd("name", TypedText.name("name", asked.name()), Set.of());
    games.takeChair(id, asked.leaving(), guest, new Expected(null, asked.version()), author);
    SeatCheck.always().checkNewcomer(id, guest);
    rights.checkGuests();
  }

  /**
   * Ends a game and starts another with the same chairs. If another phone has done so already, it
   * returns that game.
   */
  UUID playOn(UUID id, Author author) {
    ClubWriter.open(GameRow.get(id).clubId, author);
    GameRow game = GameRow.get(id);
    CompetitionRow night = CompetitionRow.get(game.competitionId);
    if (game.round != null) {
      throw Fault.OUT_OF_TURN.because("room.nights-only");
    }
    List<UUID> seats = accounts(game);
    Optional<Integer> table = GameTableRow.tableOf(id);
    Optional<GameRow> begun =
        Attendance.of(night.id).open().stream()
            .filter(other -> other.number > game.number)
            .filter(
                other ->
                    table.isPresent()
                        ? table.equals(GameTableRow.tableOf(other.id))
                        : accounts(other).equals(seats))
            .findFirst();
    if (begun.isPresent()) {
      return begun.get().id;
    }
    if (game.open) {
      games.finish(id, author);
    }
    return start(night.id, seats, game.dropIn, table.orElse(null), author);
  }

  private UUID start(
      UUID night, List<UUID> seats, boolean dropIn, @Nullable Integer asked, Author author) {
    Optional<Integer> table = rights.tableFor(CompetitionRow.get(night), asked);
    UUID game = games.start(night, seats, dropIn, author);
    table.ifPresent(number -> RoomTables.place(game, number, author));
    SeatCheck.always().checkTable(game);
    return game;
  }

  private UUID openNight(UUID club, @Nullable String stake, Author author) {
    return competitions.create(
        club,
        new Competitions.NewCompetition(
            Message.of("competition.night").inEnglish(),
            CompetitionKind.NIGHT,
            null,
            stake,
            NightHours.eveningOf(author.clock().instant(), ClubRow.get(club).timeZone),
            null,
            null,
            null),
        author);
  }

  private static List<UUID> seats(
      ClubWriter writer, List<String> names, @Nullable List<SameNameAnswer> sameNames) {
    if (names.size() < 3 || names.size() > 4) {
      throw Fault.BAD_VALUE.at("names", "room.three-or-four");
    }
    NameLookup lookup = new NameLookup(writer, sameNames);
    List<UUID> seats = new ArrayList<>();
    for (String name : names) {
      seats.add(lookup.findOrAdd("names", TypedText.name("names", name), Set.copyOf(seats)));
    }
    return seats;
  }

  private static List<UUID> accounts(GameRow game) {
    return game.chairs.stream().map(PlayerRow::accountOf).toList();
  }
}
