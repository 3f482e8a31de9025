package org.faanbook.imports.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.faanbook.imports.ImportQuery;
import org.faanbook.rules.Points;
import org.faanbook.rules.Preset;
import org.faanbook.text.Message;

/** The sample sheets, and ways to make and read others. */
public final class Sheets {

  private static final String RELATION =
      "<Relationship Id='%s' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s' Target='%s'/>";

  private Sheets() {}

  /** A sheet as it was read. */
  record Read(ScoreSheet sheet, Findings findings) {
    /** Such as "2 hands on [2026-03-13]: {José=-8, Mei=8}". */
    String gist() {
      Map<String, Points> totals = new TreeMap<>();
      sheet
          .hands()
          .forEach(
              hand ->
                  hand.shares()
                      .forEach(share -> totals.merge(share.name(), share.points(), Points::plus)));
      return sheet.hands().size()
          + " on "
          + sheet.hands().stream().map(hand -> hand.sitting().date()).distinct().toList()
          + ": "
          + totals;
    }

    List<String> warnings() {
      return findings.warnings().stream().map(Message::inEnglish).toList();
    }
  }

  private interface Reader<T> {
    T read(Path file) throws IOException;
  }

  public static String sample(String name) {
    try {
      return Files.readString(Path.of("src/test/resources/sheets", name + ".csv"))
          .replace("\r\n", "\n");
    } catch (IOException missing) {
      throw new UncheckedIOException(missing);
    }
  }

  /** Each small sheet of the case files: its title, its rows, and what it must give. */
  static List<String> cases() throws IOException {
    List<String> cases = new ArrayList<>();
    for (String file : List.of("cases.txt", "kinds.txt")) {
      Stream.of(Files.readString(Path.of("src/test/resources/sheets", file)).split("\n== "))
          .skip(1)
          .forEach(cases::add);
    }
    return cases;
  }

  static Read scores(String text) {
    return scores(text.getBytes(UTF_8), Choices.NONE);
  }

  static Read scores(byte[] bytes, Choices choices) {
    return scores(bytes, choices, ZoneId.of("Asia/Hong_Kong"));
  }

  static Read scores(byte[] bytes, Choices choices, ZoneId zone) {
    Findings findings = new Findings();
    return inFile(
        bytes,
        file ->
            new Read(
                ScoreSheet.read(
                    file,
                    choices,
                    Preset.named("hkma").rules(),
                    LocalDate.of(2026, 12, 25).atStartOfDay(zone),
                    findings),
                findings));
  }

  /** The choices that options such as "date=2026-01-01&column=B=player" make. */
  static Choices choices(String options) {
    ImportQuery query = new ImportQuery();
    query.column = new ArrayList<>();
    query.row = new ArrayList<>();
    for (String option : options.split("&", -1)) {
      String[] parts = option.split("=", 2);
      switch (parts[0]) {
        case "column" -> query.column.add(parts[1]);
        case "row" -> query.row.add(parts[1]);
        case "date" -> query.date = parts[1];
        case "running" -> query.running = parts[1];
        case "split" -> query.split = parts[1];
        case "start" -> query.start = parts[1];
        case "transpose" -> query.transpose = parts[1];
        case "encoding" -> query.encoding = parts[1];
        default -> assertThat(option).isIn("", "rules=hkma");
      }
    }
    return query.choices();
  }

  static List<String> roster(byte[] bytes) {
    return inFile(bytes, file -> Roster.read(file, Choices.NONE, new Findings())).players().stream()
        .map(each -> each.name() + (each.team() == null ? "" : "/" + each.team()))
        .toList();
  }

  /** The parts of a workbook of one tab, whose style 1 is a date's. */
  static Map<String, String> parts(String rows) {
    return new TreeMap<>(
        Map.of(
            "_rels/.rels",
            "<Relationships>"
                + RELATION.formatted("a", "officeDocument", "xl/workbook.xml")
                + "</Relationships>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships>"
                + RELATION.formatted("a", "worksheet", "one.xml")
                + RELATION.formatted("b", "sharedStrings", "/xl/strings.xml")
                + RELATION.formatted("c", "styles", "styles.xml")
                + "</Relationships>",
            "xl/workbook.xml",
            "<workbook xmlns:r='r'><workbookPr date1904='0'/><sheets><sheet name='One' r:id='a'/></sheets></workbook>",
            "xl/strings.xml",
            "<sst><si><r><t>陳</t></r><r><t>大文</t></r><rPh><t>chan</t></rPh></si></sst>",
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>",
            "xl/one.xml",
            "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"));
  }

  static byte[] zipped(Map<String, String> parts) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  private static <T> T inFile(byte[] bytes, Reader<T> reader) {
    try {
      Path file = Files.write(Files.createTempFile("sheet", ""), bytes);
      try {
        return reader.read(file);
      } finally {
        Files.delete(file);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
