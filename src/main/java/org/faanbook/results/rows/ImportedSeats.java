package org.faanbook.results.rows;

import java.util.List;
import java.util.UUID;
import org.faanbook.projection.Sql;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** Reads a player's best hands and head-to-head records among imported hands. */
public final class ImportedSeats {
  private static final String SAME_HAND =
      "o.competition_id = s.competition_id and o.seq = s.seq and o.place = s.place";

  private ImportedSeats() {}

  /**
   * A win in a row of a sheet.
   *
   * @param id made from its place in the log, so that it is the same after a rebuild
   * @param discarder null for a self-draw, and where the sheet does not show who it was
   */
  public record ImportedWin(
      UUID id,
      UUID competition,
      int row,
      int faan,
      Points points,
      boolean selfDrawn,
      @Nullable UUID discarder) {}

  /** Returns the wins with the most faan, best first. */
  public static List<ImportedWin> bestWins(UUID player, int limit) {
    return Sql.list(
        """
        select s.competition_id, s.sheet_row, s.faan, s.points, s.part = 'SELF_DREW',
          (select o.player_id from imported_seat o where %s and o.part = 'DEALT_IN' limit 1),
          cast(md5(concat_ws(' ', s.competition_id, s.seq, s.place)) as uuid)
        from imported_seat s join competition c on c.id = s.competition_id
        where s.player_id = ? and s.faan is not null and c.voided_text is null
        order by s.faan desc, s.points desc, s.seq desc, s.place desc limit ?"""
            .formatted(SAME_HAND),
        row ->
            new ImportedWin(
                row.getObject(7, UUID.class),
                row.getObject(1, UUID.class),
                row.getInt(2),
                row.getInt(3),
                Points.of(row.getBigDecimal(4)),
                row.getBoolean(5),
                row.getObject(6, UUID.class)),
        player,
        limit);
  }

  static List<Rivalry> rivalries(UUID player) {
    return Sql.list(
        """
        select o.player_id, count(*), sum(s.points),
          count(*) filter (where s.part = 'WON' and o.part = 'DEALT_IN'),
          count(*) filter (where o.part = 'WON' and s.part = 'DEALT_IN')
        from imported_seat s join competition c on c.id = s.competition_id
          join imported_seat o on %s and o.player_id <> s.player_id
        where s.player_id = ? and c.voided_text is null group by o.player_id order by o.player_id"""
            .formatted(SAME_HAND),
        row ->
            new Rivalry(
                row.getObject(1, UUID.class),
                row.getLong(2),
                row.getBigDecimal(3),
                row.getLong(4),
                row.getLong(5)),
        player);
  }
}
