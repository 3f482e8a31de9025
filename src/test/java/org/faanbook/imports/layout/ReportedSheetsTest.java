package org.faanbook.imports.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * The kinds of file that were once misread. Text files of the same kinds are in {@code kinds.txt}.
 */
class ReportedSheetsTest {
  private static final Path FOLDER = Path.of("src/test/resources/sheets/reported");
  private static final String HEADER =
      "<row>" + text("Date") + text("Ann") + text("Bob") + "</row>";
  private static final String HAND =
      "<row><c s='1'><v>46094</v></c><c><v>8</v></c><c><v>-8</v></c></row>";
  private static final String ONE_HAND = "1 on [2026-03-13]: {Ann=8, Bob=-8}";

  @TestFactory
  Stream<DynamicTest> eachGivesItsExpectedResult() throws IOException {
    return new ObjectMapper()
        .readTree(FOLDER.resolve("expected.json").toFile()).properties().stream()
            .map(
                file ->
                    DynamicTest.dynamicTest(
                        file.getKey(),
                        () ->
                            check(
                                Files.readAllBytes(FOLDER.resolve(file.getKey())),
                                file.getValue())));
  }

  private static void check(byte[] bytes, JsonNode report) {
    JsonNode expect = report.get("expect");
    if (expect.has("names")) {
      assertThat(Sheets.roster(bytes))
          .isEqualTo(
              IntStream.range(0, expect.get("names").size())
                  .mapToObj(
                      at ->
                          expect.get("names").get(at).asText()
                              + (expect.has("teams")
                                  ? "/" + expect.get("teams").get(at).asText()
                                  : ""))
                  .toList());
      return;
    }
    Map<String, String> totals = new TreeMap<>();
    expect
        .get("totals")
        .properties()
        .forEach(total -> totals.put(total.getKey(), total.getValue().asText()));
    Choices choices =
        Sheets.choices(
            report.get("options").asText() + (report.has("mayAsk") ? "&split=true" : ""));
    assertThat(
            Sheets.scores(
                    bytes, choices, ZoneId.of(report.path("timeZone").asText("Asia/Hong_Kong")))
                .gist())
        .isEqualTo(
            expect.get("hands")
                + " on "
                + expect.get("dates").valueStream().map(JsonNode::asText).toList()
                + ": "
                + totals);
  }

  @Test
  void whateverIsNotReadIsListedWithItsReason() {
    Findings found = Sheets.scores(Sheets.sample("kept-by-hand")).findings();
    assertThat(found.unusedRows())
        .containsExactly(
            entry(1, Unused.TITLE), entry(9, Unused.NO_RESULT), entry(10, Unused.TOTAL));
    assertThat(
            found.columns().stream()
                .filter(column -> column.unused() != null)
                .map(column -> column.letter() + " " + column.unused().id()))
        .containsExactly("G heading", "I heading", "J repeated");
  }

  @Test
  void aSheetsDigestIsOfItsCellsAsTheFileHasThem() {
    assertThat(
            Sheets.scores("Name;Round 1;Round 2\n\nAnn;8;-1,0000001\nBob;-8;1,0000001;;")
                .sheet()
                .digest())
        .isEqualTo(
            DigestUtils.sha256Hex(
                "Name\tRound 1\tRound 2\nAnn\t8\t-1,0000001\nBob\t-8\t1,0000001\n"));
  }

  @Test
  void onlyASheetThatNamesWinnerAndDiscarderHasNamedHands() {
    String sheet =
        "Winner,Discarder,Faan,Ann,Bob,Cat\nAnn,Bob,3,32,-32,0\n,,3,32,0,-32\nCat,自摸,3,-24,-24,48";
    assertThat(Sheets.scores(sheet).sheet().hands())
        .extracting(SheetHand::named)
        .containsExactly(true, false, true);
    assertThat(Sheets.scores(sheet).sheet().undated()).isTrue();
    assertThat(Sheets.scores("1 May 2026\n" + sheet).sheet().undated()).isFalse();
  }

  /** Among so many columns, some look like the running totals of others. */
  @Test
  void nobodyIsLostFromALargeClubWhoseMembersSeldomPlay() {
    Random random = new Random(3);
    List<String> names = IntStream.range(0, 254).mapToObj(number -> "Player " + number).toList();
    StringBuilder sheet = new StringBuilder(String.join(",", names));
    Map<String, Integer> totals = new TreeMap<>();
    for (int hand = 0; hand < 200; hand++) {
      List<String> row = new ArrayList<>(Collections.nCopies(names.size(), ""));
      int[] table = random.ints(0, names.size()).distinct().limit(4).toArray();
      int unit = 8 << random.nextInt(3);
      for (int player : table) {
        int points = player == table[0] ? 3 * unit : -unit;
        row.set(player, "" + points);
        totals.merge(names.get(player), points, Integer::sum);
      }
      sheet.append('\n').append(String.join(",", row));
    }
    assertThat(Sheets.scores(sheet.toString()).gist()).isEqualTo("200 on [2026-12-25]: " + totals);
  }

  @Test
  void aPartMayBeNamedByWayOfItsParentFolder() {
    Map<String, String> parts = Sheets.parts(HEADER + HAND);
    parts.compute(
        "xl/_rels/workbook.xml.rels", (name, xml) -> xml.replace("'one.xml'", "'../xl/./One.xml'"));
    assertThat(Sheets.scores(Sheets.zipped(parts), Choices.NONE).gist()).isEqualTo(ONE_HAND);
  }

  @Test
  void hiddenRowsAreReadWithAWarning() {
    Sheets.Read read =
        Sheets.scores(
            Sheets.zipped(Sheets.parts(HEADER + HAND.replace("<row>", "<row hidden='1'>"))),
            Choices.NONE);
    assertThat(read.gist()).isEqualTo(ONE_HAND);
    assertThat(read.warnings()).singleElement().asString().contains("Hidden", "row 2");
  }

  /** Only JDK 24 and later limit escapes unless told not to. */
  @Test
  void formulasMayHoldAnyNumberOfEscapes() {
    String formulas =
        ("<row><c t='str'><f>" + "&amp;".repeat(1_000) + "</f></c></row>").repeat(150);
    assertThat(
            Sheets.scores(Sheets.zipped(Sheets.parts(HEADER + HAND + formulas)), Choices.NONE)
                .gist())
        .isEqualTo(ONE_HAND);
  }

  @Test
  void onlyAMergedTeamReachesTheRowsBelowIt() {
    String rows =
        Stream.of("Name,Team", "Ann,Red", "Bob,", "Cat,")
            .map(
                row ->
                    "<row>"
                        + Stream.of(row.split(","))
                            .map(ReportedSheetsTest::text)
                            .collect(Collectors.joining())
                        + "</row>")
            .collect(Collectors.joining());
    assertThat(Sheets.roster(Sheets.zipped(Sheets.parts(rows + "<mergeCell ref='B2:B3'/>"))))
        .containsExactly("Ann/Red", "Bob/Red", "Cat");
  }

  @Test
  void rostersFromChatsAndFormsGiveOnlyNames() {
    assertThat(
            Sheets.roster(
                "今晚開枱\n7pm, at Mei's\n1、陳大文\n2) Bob\n3.\nPlease be on time".getBytes(UTF_8)))
        .containsExactly("陳大文", "Bob");
    assertThat(Sheets.roster("Friday\n1 Ann\n2 Bob\n3".getBytes(UTF_8)))
        .containsExactly("Ann", "Bob");
    assertThat(
            Sheets.roster(
                "Email,Name,Coming?,Who are you?,Which team?\nx,,Yes,Ann,Red\nx,,Yes,Bob,Red"
                    .getBytes(UTF_8)))
        .containsExactly("Ann/Red", "Bob/Red");
    assertThat(Sheets.roster("Who is coming:\nAnn\nBob".getBytes(UTF_8)))
        .containsExactly("Ann", "Bob");
    assertThat(
            Sheets.roster(
                "時間戳記,Email,What do we call you?\n2026/3/1 10:02,a@example.org,Ann"
                    .getBytes(UTF_8)))
        .containsExactly("Ann");
    assertThatThrownBy(() -> Sheets.roster("a@example.org,Ann\nb@example.org,Bob".getBytes(UTF_8)))
        .hasMessageContaining("would have a player called “a@example.org”");
  }

  private static String text(String text) {
    return "<c t='str'><v>" + text + "</v></c>";
  }
}
