package org.faanbook.members;

import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.projection.Attendance;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.GameTableRow;
import org.faanbook.projection.Movements;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.TournamentRow;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.faanbook.tile.Wind;
import org.faanbook.tournament.PublishedRound;
import org.faanbook.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/**
 * Where a player is wanted now. Exactly one of the seat, the queue and the bye is set. It holds no
 * result, so it can be shown while results are hidden.
 *
 * @param queue their place, from 1, among those who wait for a table
 * @param bye the round that they sit out
 */
public record Whereabouts(
    UUID competition,
    Message competitionName,
    @Nullable OwnSeat seat,
    @Nullable Integer queue,
    @Nullable Integer bye) {
  /** A tournament that nobody finished stops being current after this many days. */
  private static final int MAX_TOURNAMENT_DAYS = 14;

  /**
   * A chair at an open game.
   *
   * @param wind that of the chair at the game's first deal
   * @param table null if the game has no table number
   */
  public record OwnSeat(
      UUID game, Message label, @Nullable Integer table, Wind wind, List<String> others) {}

  /** By player. A seat comes before a queue or a bye, and a later competition before an earlier. */
  static Map<UUID, Whereabouts> inClub(ClubRow club) {
    LocalDate tonight = Movements.nightOf(Instant.now(), club.timeZone);
    List<CompetitionRow> current =
        CompetitionRow.list(
            """
            clubId = ?1 and voidedText is null and sealHash is null and importedHands is null
            and (games > 0 or date <= ?2)
            and (greatest(date, createdOn) >= ?3 or (kind = ?4 and greatest(date, createdOn) >= ?5))
            order by date, seq""",
            club.clubId,
            LocalDate.now(club.timeZone),
            tonight,
            CompetitionKind.TOURNAMENT,
            tonight.minusDays(MAX_TOURNAMENT_DAYS));
    if (current.isEmpty()) {
      return Map.of();
    }
    Names names = Names.in(club);
    Map<UUID, Whereabouts> standing = new HashMap<>();
    Map<UUID, Whereabouts> seated = new HashMap<>();
    for (CompetitionRow competition : current) {
      Attendance attendance = Attendance.of(competition.id);
      standing.putAll(
          competition.kind == CompetitionKind.NIGHT
              ? queue(competition, attendance)
              : byes(competition, attendance));
      attendance.open().forEach(game -> seated.putAll(seats(competition, game, names)));
    }
    standing.putAll(seated);
    return standing;
  }

  private static Map<UUID, Whereabouts> seats(
      CompetitionRow competition, GameRow game, Names names) {
    Message label = game.label();
    Integer table =
        game.round == null ? GameTableRow.tableOf(game.id).orElse(null) : game.tableNumber;
    Map<UUID, Whereabouts> seats = new HashMap<>();
    for (int chair = 0; chair < game.chairs.size(); chair++) {
      UUID player = game.chairs.get(chair);
      List<String> others =
          game.chairs.stream().filter(other -> !other.equals(player)).map(names::of).toList();
      OwnSeat seat = new OwnSeat(game.id, label, table, Wind.at(chair), others);
      seats.put(PlayerRow.accountOf(player), at(competition, seat, null, null));
    }
    return seats;
  }

  private static Map<UUID, Whereabouts> queue(CompetitionRow night, Attendance attendance) {
    Map<UUID, Whereabouts> queue = new HashMap<>();
    attendance
        .waiting()
        .forEach(player -> queue.put(player, at(night, null, queue.size() + 1, null)));
    return queue;
  }

  private static Map<UUID, Whereabouts> byes(CompetitionRow competition, Attendance attendance) {
    Tournament tournament = TournamentRow.read(competition);
    if (tournament.rounds().isEmpty() || attendance.open().isEmpty()) {
      return Map.of();
    }
    PublishedRound round = tournament.latestRound();
    return round.byes().stream()
        .collect(
            Collectors.toMap(
                player -> player, player -> at(competition, null, null, round.number())));
  }

  private static Whereabouts at(
      CompetitionRow competition,
      @Nullable OwnSeat seat,
      @Nullable Integer queue,
      @Nullable Integer bye) {
    return new Whereabouts(competition.id, StockText.of(competition.name), seat, queue, bye);
  }
}
