package org.faanbook.access;

import jakarta.enterprise.context.RequestScoped;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.journal.Author;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameTableRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * What a route with {@link Right#ROOM} still has to check of a table link: the hours, the table and
 * the limits. An organiser passes every check.
 */
@RequestScoped
public class RoomRights {
  public static final int MAX_TABLE = 200;
  private static final int MAX_GUESTS_A_DAY = 100;
  private static final int MAX_GAMES_A_TABLE = 100;

  private final Viewer viewer;

  RoomRights(Viewer viewer) {
    this.viewer = viewer;
  }

  public static int checkTable(int table) {
    return Range.check("table", table, 1, MAX_TABLE);
  }

  public boolean isOrganiser() {
    return viewer.may(Right.ORGANISE);
  }

  /** Returns the table at which a new game is seated: the one asked for, or else the link's own. */
  public Optional<Integer> tableFor(CompetitionRow night, @Nullable Integer asked) {
    if (isOrganiser()) {
      return Optional.ofNullable(asked).map(RoomRights::checkTable);
    }
    requireOn(night);
    int table = asked == null ? links().get(0).table() : asked;
    requireTable(table);
    if (GameTableRow.gamesAt(List.of(night), table).size() >= MAX_GAMES_A_TABLE) {
      throw Fault.LIMIT_REACHED.because("room.too-many-games", MAX_GAMES_A_TABLE);
    }
    return Optional.of(table);
  }

  public void requireTable(int table) {
    checkTable(table);
    if (!isOrganiser() && links().stream().noneMatch(link -> link.table() == table)) {
      throw Fault.FORBIDDEN.because("access.scan-again");
    }
  }

  public boolean mayOpenNight(int table) {
    return isOrganiser()
        || links().stream().anyMatch(link -> link.table() == table && link.opensNights());
  }

  public void requireOn(CompetitionRow night) {
    if (!isOrganiser() && !NightHours.isOn(night, Instant.now())) {
      throw Fault.FORBIDDEN.because("room.not-tonight");
    }
  }

  public void requireNight() {
    if (!isOrganiser() && NightHours.on(viewer.club().orElseThrow(), Instant.now()).isEmpty()) {
      throw Fault.FORBIDDEN.because("room.no-night");
    }
  }

  /** Call it after adding players and in the same transaction, which a refusal rolls back. */
  public void checkGuests() {
    if (isOrganiser()) {
      return;
    }
    UUID club = viewer.club().orElseThrow();

    long added =
        PlayerRow.count(
            """
            from PlayerRow p join LoggedEvent e on e.clubId = p.clubId and e.seq = p.seq
            where p.clubId = ?1 and e.recordedAt > ?2 and (e.recordedBy = ?3 or e.recordedBy like ?4)""",
            club,
            Instant.now().minus(Duration.ofDays(1)),
            Author.TABLE,
            Author.MEMBER + "%");
    if (added > MAX_GUESTS_A_DAY) {
      throw Fault.LIMIT_REACHED.because("room.too-many-guests", MAX_GUESTS_A_DAY);
    }
  }

  private List<TableLink> links() {
    return viewer.caller().phone().tablesIn(viewer.club().orElseThrow());
  }
}
