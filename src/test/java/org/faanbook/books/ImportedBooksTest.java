package org.faanbook.books;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Treasurer;
import org.junit.jupiter.api.Test;

/** Imported hands have no game, and must still reach statements and exports. */
@QuarkusTest
class ImportedBooksTest {
  private static final String SHEET =
      """
      Date,Hand,Faan,Mei,José,陳大文,Peter
      2026-03-13,1,3,32,-32,0,0
      2026-03-13,2,3,-16,48,-16,-16
      """;

  private static Reply load(Night night, String query, byte[] sheet) {
    return night.api().send("POST", "clubs/" + night.club() + "/imports/scores" + query, sheet);
  }

  @Test
  void importedHandsAreExportedAndImportAgain() {
    Night night = Night.under("'hkma'");
    load(night, "", SHEET.getBytes(UTF_8)).created();
    load(
            night,
            "",
            "Date,Mei,José,陳大文,Peter,Wing,Sam\n2026-03-20,10,20,30,-5,-15,-40\n2026-03-27,5,-2,-3,,,\n"
                .getBytes(UTF_8))
        .created();
    night.play(Night.win('D', 'C', 3));

    byte[] export =
        night
            .api()
            .get("clubs/" + night.club() + "/hands.csv")
            .expect(200)
            .response()
            .asByteArray();

    Night fresh = Night.under("'hkma'");
    load(fresh, "", export).created();
    assertThat(fresh.column("clubs/" + fresh.club() + "/standings", "points"))
        .isEqualTo("31 34 -21 11");
  }

  @Test
  void aStatementGoesDownToEachImportedHandAndAnUndoIsAnAdjustment() {
    Night night = Night.under("'hkma'");
    Treasurer books = new Treasurer(night);
    String sheet = load(night, "?stake=1", SHEET.getBytes(UTF_8)).id();
    String statement = "?statement=" + books.closePeriod().get("id").asText();
    String own = "players/" + books.id('A') + "/statement";
    String hands =
        own
            + "/"
            + night.api().get(own + statement).ok().findValuesAsText("competition").get(0)
            + statement;

    assertThat(night.api().get("/" + hands).page().select("#hands li").eachText())
        .containsExactly("Row 2 of an imported sheet +32", "Row 3 of an imported sheet −16");

    night.post("imports/" + sheet + "/undo", "").ok();
    assertThat(books.column(books.closePeriod(), "adjustments"))
        .isEqualTo("A -16.00, B -16.00, C 16.00, D 16.00");
  }
}
