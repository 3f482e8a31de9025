package org.faanbook.imports.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each sample, saved and typed in every way that changes nothing, gives the totals that it came
 * with.
 */
class MessySheetsTest {
  private static final Map<String, String> SAMPLES =
      Map.of(
          "column-per-player",
              "5 on [2026-03-13, 2026-03-20]: {José=-8, Mei=40, Peter=-88, Wing=-112, 陳大文=168}",
          "kept-by-hand",
              "5 on [2026-03-13, 2026-03-20]: {José=205.75, Mei=-124.5, Peter=-104, Wing=22.75}",
          "winner-and-faan", "3 on [2026-03-13]: {José=144, Mei=-16, Peter=-560, 陳大文=432}");

  private static Map<String, UnaryOperator<String>> messes() {
    Map<String, UnaryOperator<String>> messes = new LinkedHashMap<>();
    messes.put("as it is", text -> text);
    messes.put("a title", text -> "Jade Sparrow Club\n# Exported: 2026-04-01\n\n" + text);
    messes.put("blank rows", text -> text.replace("\n", "\n,,\n\n"));
    messes.put("old line ends", text -> text.replace('\n', '\r'));
    messes.put("tabs", text -> text.replace(',', '\t'));
    messes.put("semicolons and decimal commas", text -> text.replace(',', ';').replace('.', ','));
    messes.put("Excel's hint", text -> "sep=;\r\n" + text.replace(',', ';'));
    messes.put("quotes and spaces", text -> text.replaceAll("[^,\n]+", " \"$0\u00A0\" "));
    messes.put(
        "a table from a chat",
        text -> "```\n" + text.replace(",", " | ").replaceAll("(?m)^.+$", "| $0 |") + "```\n");
    messes.put("brackets", text -> text.replaceAll(",-([0-9.]+)", ",($1)"));
    messes.put("true minus signs", text -> text.replace(",-", ",−"));
    messes.put("trailing minus signs", text -> text.replaceAll(",-([0-9.]+)", ",$1-"));
    messes.put("full-width digits", text -> text.replace('3', '３').replace(",-", ",－"));
    messes.put("decomposed accents", text -> text.replace("é", "e\u0301"));
    messes.put(
        "dates once a night", text -> text.replaceAll("(?<=(2026-03-\\d\\d),.{0,60}\n)\\1", ""));
    messes.put("day first", text -> text.replaceAll("2026-03-(\\d\\d)", "$1.03.26"));
    messes.put("Chinese dates", text -> text.replaceAll("2026-03-(\\d\\d)", "2026年3月$1日（五）"));
    messes.put(
        "dates in words", text -> text.replaceAll("2026-03-(\\d\\d)", "Fri $1th March 2026 19:30"));
    messes.put(
        "serial dates", text -> text.replace("2026-03-13", "46094").replace("2026-03-20", "46101"));
    messes.put("columns reversed", text -> eachRow(text, Collections::reverse));
    messes.put(
        "other numbers",
        text ->
            eachRow(
                text,
                row -> row.addAll(heads(row) ? List.of("Minutes", "Chips") : List.of("7", "100"))));
    messes.put(
        "the header again",
        text ->
            text
                + text.lines()
                    .filter(line -> heads(List.of(line.split(",", -1))))
                    .findFirst()
                    .orElseThrow());
    return messes;
  }

  @TestFactory
  Stream<DynamicTest> messChangesNothing() {
    return SAMPLES.entrySet().stream()
        .flatMap(
            sample ->
                messes().entrySet().stream()
                    .map(
                        mess ->
                            DynamicTest.dynamicTest(
                                sample.getKey() + ", " + mess.getKey(),
                                () -> {
                                  Sheets.Read read =
                                      Sheets.scores(
                                          mess.getValue().apply(Sheets.sample(sample.getKey())));
                                  assertThat(read.gist())
                                      .as(mess.getKey())
                                      .isEqualTo(sample.getValue());
                                  assertThat(read.warnings()).as(mess.getKey()).isEmpty();
                                })));
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "GB18030,false",
    "GB18030,true",
    "Big5-HKSCS,false"
  })
  void anyEncodingGivesTheSameNames(String encoding, boolean marked) {
    Function<String, byte[]> saved =
        name ->
            ((marked ? "\uFEFF" : "") + Sheets.sample(name)).getBytes(Charset.forName(encoding));
    for (String name : List.of("column-per-player", "winner-and-faan")) {
      assertThat(Sheets.scores(saved.apply(name), Choices.NONE).gist())
          .isEqualTo(SAMPLES.get(name));
    }
    assertThat(Sheets.roster(saved.apply("roster")))
        .containsExactly(
            "陳大文/Kowloon",
            "Wong Mei-ling/Kowloon",
            "José Araújo/Macau",
            "李嘉欣/Island",
            "Lam, Peter/Island",
            "Siobhán O'Neill/Macau");
  }

  /** One accent is too little to tell an encoding by, and so is UTF-16 without its mark. */
  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "GB18030", "Big5-HKSCS", "windows-1252"})
  void theEncodingCanBeChosen(String encoding) {
    byte[] saved = Sheets.sample("kept-by-hand").getBytes(Charset.forName(encoding));
    assertThat(Sheets.scores(saved, Sheets.choices("encoding=" + encoding)).gist())
        .isEqualTo(SAMPLES.get("kept-by-hand"));
    assertThatThrownBy(() -> Sheets.scores(saved, Sheets.choices("encoding=UTF-8")))
        .hasMessageContaining("not text in UTF-8");
  }

  @ParameterizedTest
  @CsvSource({
    "GBK,王伟 张敏 刘洋",
    "GBK,陈小文",
    "GBK,陳大文 黃志強",
    "Big5,黃志強",
    "Big5,何伯 阿芬",
    "windows-1252,José Zoë Siobhán",
    "windows-1252,Françoise Müller"
  })
  void aFewNamesAreEnoughToTellTheEncoding(String encoding, String names) {
    assertThat(Sheets.roster(names.replace(' ', '\n').getBytes(Charset.forName(encoding))))
        .containsExactly(names.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Mei¶Lam, Peter¶陳大文                          | Mei;Lam, Peter;陳大文
      Name¶Lam, Peter¶Wong, Mei                      | Lam, Peter;Wong, Mei
      1. Mei¶2. José¶3.  mei                         | Mei;José
      Our club¶¶No,隊伍,姓名¶1,九龍,陳大文¶2,,Mei¶Total,2 | 陳大文/九龍;Mei
      First name,Surname,Phone¶Mei,Wong,91234567     | Mei Wong
      Mei,Kowloon¶Peter,Island                       | Mei/Kowloon;Peter/Island
      """)
  void aRosterMayBeAnyList(String text, String players) {
    assertThat(Sheets.roster(text.replace('¶', '\n').getBytes(UTF_8)))
        .containsExactly(players.split(";"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Team\nKowloon\nMacau", "Date,Mei,José\n2026-03-13,8,-8"})
  void aSheetWithNoNamesIsNoRoster(String text) {
    assertThatThrownBy(() -> Sheets.roster(text.getBytes(UTF_8)))
        .hasMessageContaining("no players");
  }

  @Test
  void aWorkbookGivesWhatItsTextWouldFromItsFirstTabOfScores() throws IOException {
    for (Map.Entry<String, String> sample : SAMPLES.entrySet()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (org.dhatim.fastexcel.Workbook book =
          new org.dhatim.fastexcel.Workbook(bytes, "Test", "1.0")) {
        book.newWorksheet("Read me").value(0, 0, "Kept by Mei");
        fill(book.newWorksheet("March"), Sheets.sample(sample.getKey()));
        fill(book.newWorksheet("April"), Sheets.sample(sample.getKey()));
      }
      Sheets.Read read = Sheets.scores(bytes.toByteArray(), Choices.NONE);
      assertThat(read.gist()).isEqualTo(sample.getValue());
      assertThat(read.warnings()).singleElement().asString().contains("Tab 3", "April");
    }
  }

  @Test
  void aWorkbooksFormulasRichTextAndOldDatesAreReadAsShown() {
    Map<String, String> parts =
        Sheets.parts(
            """
        <row><c t='inlineStr'><is><t>Date</t></is></c><c t='s'><v>0</v></c><c r='D1' t='str'><f>X</f><v>Mei</v></c></row>
        <row r='7'><c s='1'><v>44632.8</v></c><c><f>0.1+0.2</f><v>0.30000000000000004</v></c><c r='D7'><v>-3E-1</v></c></row>""");
    parts.compute("xl/workbook.xml", (name, xml) -> xml.replace("'0'", "'1'"));
    assertThat(Sheets.scores(Sheets.zipped(parts), Choices.NONE).gist())
        .isEqualTo("1 on [2026-03-13]: {Mei=-0.3, 陳大文=0.3}");
  }

  private static void fill(org.dhatim.fastexcel.Worksheet tab, String csv) {
    List<String> lines = csv.lines().toList();
    for (int row = 0; row < lines.size(); row++) {
      String[] cells = lines.get(row).split(",", -1);
      for (int column = 0; column < cells.length; column++) {
        if (cells[column].matches("2026-.*")) {
          tab.value(row + 1, column + 1, LocalDate.parse(cells[column]));
          tab.style(row + 1, column + 1).format("d/m/yy").set();
        } else if (cells[column].matches("-?[0-9.]+")) {
          tab.value(row + 1, column + 1, new BigDecimal(cells[column]));
        } else {
          tab.value(row + 1, column + 1, cells[column]);
        }
      }
    }
  }

  private static boolean heads(List<String> row) {
    return row.contains("Date") || row.contains("日期");
  }

  private static String eachRow(String text, Consumer<List<String>> change) {
    return text.lines()
        .map(
            line -> {
              List<String> row = new ArrayList<>(List.of(line.split(",", -1)));
              change.accept(row);
              return String.join(",", row);
            })
        .collect(Collectors.joining("\n"));
  }
}
