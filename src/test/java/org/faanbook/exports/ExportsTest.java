package org.faanbook.exports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.TournamentDay;
import org.faanbook.testing.Treasurer;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ExportsTest {
  private static final String MARCH = "'rules': 'hkma', 'date': '2026-03-13', 'stake': '0.25'";

  private static Night night(String... names) {
    return Night.start(Api.administrator(), MARCH, "link", names);
  }

  private static Reply download(Night night, String file) {
    return night.api().get("clubs/" + night.club() + "/" + file).expect(200);
  }

  private static List<String> lines(Night night, String file) {
    return download(night, file).text().lines().toList();
  }

  private static List<Row> rows(Night night, String file, int sheet) throws IOException {
    byte[] bytes = download(night, file).response().asByteArray();
    try (ReadableWorkbook workbook =
        new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, false))) {
      return workbook.getSheet(sheet).orElseThrow().read();
    }
  }

  @Test
  void eachHandThatStandsIsOneRowBySeat() {
    Night night = night("Mei", "José", "陳大文", "Peter");
    night.play(
        win('B', 'C', 3),
        "{'type': 'win', 'winner': 'A', 'selfDraw': true, 'faan': 3}",
        win('A', 'B', 9));
    night.correct(3, "'void': true").created();

    assertThat(lines(night, "hands.csv"))
        .containsExactly(
            "\uFEFFDate,Competition,Game,Hand,East,South,West,North,East points,South points,West points,North points,Club points,Winner,Discarder,Faan",
            "2026-03-13,\"Friday\",1,1,\"Mei\",\"José\",\"陳大文\",\"Peter\",0,32,-32,0,,\"José\",\"陳大文\",3",
            "2026-03-13,\"Friday\",1,2,\"José\",\"陳大文\",\"Peter\",\"Mei\",-16,-16,-16,48,,\"Mei\",,3");
    assertThat(lines(night, "hands.csv?from=2026-03-14")).hasSize(1);
    assertThat(lines(night, "hands.csv?lang=zh").get(0)).startsWith("\uFEFF日期,賽事,場,局,東,南,西,北,東分數");
    night.api().get("clubs/" + night.club() + "/hands.csv?from=March").refused(400, "bad-field");
  }

  @Test
  void statementsAndEntriesAreExportedWithWhatBecameOfThem() throws IOException {
    Night night = night("Mei", "José", "陳大文", "Peter");
    Treasurer books = new Treasurer(night);
    night.play(win('A', 'C', 3));
    books
        .post(
            "entries",
            "{'kind': 'dues', 'players': ['C'], 'each': '2', 'counterparty': 'A', 'date': '2026-03-01', 'note': '=HYPERLINK(1)'}")
        .created();
    String statement = books.post("statements", "{'title': 'March', 'through': '2026-03-31'}").id();
    books.pay('C', 'A', "2.50").created();

    assertThat(lines(night, "statements.csv"))
        .containsExactly(
            "\uFEFFStatement,Title,Date,Player,Brought forward,Play,Adjustments,Fees and prizes,Paid or written off,Total,Currency",
            "1,\"March\",2026-03-31,\"Mei\",0.00,8.00,0.00,2.00,0.00,10.00,HKD",
            "1,\"March\",2026-03-31,\"陳大文\",0.00,-8.00,0.00,-2.00,0.00,-10.00,HKD");
    assertThat(lines(night, "transfers.csv"))
        .endsWith("1,\"陳大文\",\"Mei\",10.00,2.50,0.00,0.00,7.50,HKD");
    assertThat(rows(night, "statements.xlsx", 1).get(1).getCell(7).asNumber())
        .isEqualByComparingTo("7.5");
    assertThat(lines(night, "entries.csv"))
        .hasSize(3)
        .contains("2026-03-01,Dues,\"陳大文\",\"Mei\",2.00,HKD,\"'=HYPERLINK(1)\"");
    assertThat(
            night
                .api()
                .get("players/" + books.id('C') + "/statement.csv?statement=" + statement)
                .text()
                .lines())
        .endsWith(
            "2026-03-13,Play,\"Friday\",-32,0.25,-8.00,HKD",
            "2026-03-01,Dues,\"'=HYPERLINK(1)\",,,-2.00,HKD");
  }

  @Test
  void aWorkbookHasNumbersAsNumbersDatesAsDatesAndTextAsText() throws IOException {
    Night night = night("=1+1", "007", "𨋢 <b>&", "2026-01-01");
    night.play(win('A', 'B', 3));

    Row hand = rows(night, "hands.xlsx", 0).get(1);
    assertThat(hand.getCell(0).getType()).isEqualTo(CellType.NUMBER);
    assertThat(hand.getCell(0).getDataFormatString()).isEqualTo("yyyy-mm-dd");
    assertThat(hand.getCell(0).asDate().toLocalDate()).isEqualTo("2026-03-13");
    assertThat(hand.getCells(4, 8))
        .extracting(Cell::asString)
        .containsExactly("=1+1", "007", "𨋢 <b>&", "2026-01-01");
    assertThat(hand.getCells(8, 12))
        .extracting(cell -> cell.asNumber().intValueExact())
        .containsExactly(32, -32, 0, 0);

    Row transfer = rows(night, "settlement.xlsx", 0).get(1);
    assertThat(transfer.getCells(0, 2)).extracting(Cell::asString).containsExactly("007", "=1+1");
    assertThat(transfer.getCell(2).asNumber()).isEqualByComparingTo("8");
    assertThat(rows(night, "standings.xlsx", 0))
        .extracting(row -> row.getCellText(2))
        .containsExactly("Points", "32", "0", "0", "-32");
    assertThat(lines(night, "standings.csv"))
        .contains("1,\"'=1+1\",32,1,1,1,0,0", "4,\"'007\",-32,1,1,0,0,1");
  }

  @Test
  void paperTotalsAndPenaltiesAreInTheHandsSoThatTheyImportToTheSameStandings() {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    day.win(game, 1, 2, 3);
    day.totals(game, 96, -32, 0, -64);
    day.post("penalties", "{'player': '#3', 'points': 30, 'to': 'table', 'reason': 'x'}").created();
    day.post("penalties", "{'player': '#4', 'points': 8, 'reason': 'x'}").created();
    byte[] file =
        day.api().get("clubs/" + day.club() + "/hands.csv").expect(200).response().asByteArray();

    JsonNode read =
        day.api()
            .send(
                "POST",
                "clubs/" + day.api().post("clubs", "{'name': 'Other'}").id() + "/imports/scores",
                file)
            .created();
    assertThat(Stream.of("P1", "P2", "P3", "P4").map(name -> read.get("totals").get(name).asInt()))
        .containsExactly(106, -22, -30, -62);
  }
}
