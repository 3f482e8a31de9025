package org.faanbook.results.rows;

import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.ImportEvent;
import org.faanbook.competition.ImportedHand;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Projection;
import org.faanbook.projection.ProjectionStep;
import org.faanbook.projection.Sql;

/**
 * Keeps each player's part in the imported hands that count in best hands and head-to-head records.
 * The rows are summed when they are read, so that importing only ever adds rows, and a voided night
 * needs no change here.
 */
@Singleton
final class ImportedSeatProjection implements Projection {
  private static final int SEATS = 4;

  private record Seat(int place, ImportedHand hand, ImportedHand.Outcome outcome) {}

  @Override
  public String name() {
    return "imported-seats";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("imported_seat");
  }

  @Override
  public void apply(ProjectionStep step) {
    if (step.event() instanceof ImportEvent.HandsImported imported && imported.detailed()) {
      add(step.logged(), imported);
    } else if (step.event() instanceof ImportEvent.NightWithdrawn withdrawn) {
      Sql.update(
          "delete from imported_seat where competition_id = ? and sheet_id = ?",
          withdrawn.competition(),
          withdrawn.sheet());
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    Sql.update("update imported_seat set player_id = ? where player_id = ?", into, merged);
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // Their rows went with the nights of the import.
  }

  private static void add(LoggedEvent logged, ImportEvent.HandsImported event) {
    List<Seat> seats = new ArrayList<>();
    for (int place = 0; place < event.hands().size(); place++) {
      ImportedHand hand = event.hands().get(place);
      if (!hand.wholeGame() && hand.outcomes().size() <= SEATS) {
        for (ImportedHand.Outcome outcome : hand.outcomes()) {
          seats.add(new Seat(place, hand, outcome));
        }
      }
    }
    Sql.update(
        """
        insert into imported_seat
          (club_id, sheet_id, competition_id, seq, place, sheet_row, faan, player_id, part, points, line)
        select ?, ?, ?, ?, s.* from unnest(?, ?, ?, ?, ?, ?) with ordinality s""",
        logged.clubId,
        event.sheet(),
        event.competition(),
        logged.seq,
        seats.stream().map(Seat::place).toArray(Integer[]::new),
        seats.stream().map(seat -> seat.hand().row()).toArray(Integer[]::new),
        seats.stream()
            .map(seat -> seat.outcome().part().wins() ? seat.hand().faan() : null)
            .toArray(Integer[]::new),
        seats.stream()
            .map(seat -> PlayerRow.accountOf(seat.outcome().player()))
            .toArray(UUID[]::new),
        seats.stream().map(seat -> seat.outcome().part().name()).toArray(String[]::new),
        seats.stream().map(seat -> seat.outcome().points().decimal()).toArray(BigDecimal[]::new));
  }
}
