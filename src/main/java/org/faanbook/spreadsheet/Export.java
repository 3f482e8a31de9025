package org.faanbook.spreadsheet;

import java.time.LocalDate;
import java.util.List;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Message;

/**
 * One download.
 *
 * @param name the file's, without its ending
 * @param head the hash of the club's last event when the download began
 * @param grids a workbook has a sheet for each; CSV holds the first
 */
public record Export(String name, String head, List<Grid> grids) {
  public static Export of(ClubRow club, String what, Grid... grids) {
    return new Export(
        what + "-" + LocalDate.now(club.timeZone), LogHead.of(club.clubId).hash, List.of(grids));
  }

  public static Value currency(ClubRow club) {
    return Value.of(
        club.currency == null ? Message.of("sheet.points") : Message.of("as-typed", club.currency));
  }
}
