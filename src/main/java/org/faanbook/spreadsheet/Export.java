package org.faanbook.spreadsheet;

import java.time.LocalDate;
import java.util.List;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Message;

/**
 * The contents of one download.
 *
 * @param name the file's name, without its extension
 * @param head the log's fingerprint when the download began
 * @param grids the tables; a workbook has a worksheet for each, and a CSV file holds only the first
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
