package org.faanbook.imports.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.DateCells;
import org.faanbook.rules.Points;
import org.faanbook.text.Language;
import org.faanbook.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Seeded. Whatever the bytes, a reader gives an answer or a refusal that can be said in both
 * languages.
 */
@Timeout(600)
class SheetFuzzTest {
  private static final int TRIALS = Integer.getInteger("fuzz.trials", 3_000);
  private static final List<String> PIECES =
      List.of(
          ",",
          ",,,",
          ";",
          "\t",
          "\n",
          "\"",
          "-",
          "(",
          ".",
          "0",
          "1e99",
          "9".repeat(39),
          "#REF!",
          "Total",
          "自摸",
          "詐糊",
          "流局",
          "Name",
          "Points",
          "East",
          "Faan",
          "Winner",
          "Date",
          "Table",
          "31/02/2026",
          "1/2",
          "99999",
          "𨋢",
          "\0",
          "{0}",
          "'",
          "sep=\"\n");
  private static final List<String> XML =
      List.of(
          "<",
          "</row>",
          "<row r='-1'>",
          "<c r='XFD9'><v>1</v></c>",
          "<c t='s'><v>9</v></c>",
          "<c s='-1'><v>1</v></c>",
          "<c s='1'><v>1e99</v></c>",
          "&x;",
          "<![CDATA[1]]>",
          "<is><t>_xD800_</t></is>",
          "99999999999",
          "<!DOCTYPE a>",
          "<?x?>");
  private static final String ROWS =
      "<row><c t='s'><v>0</v></c><c t='str'><v>Mei</v></c></row><row r='2'><c r='A2'><v>8</v></c><c><v>-8</v></c><c s='1'><v>46094</v></c></row>";

  private final Random random = new Random(7);
  private final Set<String> outcomes = new HashSet<>();

  @Test
  void garbledText() throws IOException {
    List<String> seeds =
        new ArrayList<>(
            Stream.of("roster", "column-per-player", "kept-by-hand", "winner-and-faan")
                .map(Sheets::sample)
                .toList());
    Sheets.cases().forEach(each -> seeds.add(each.replaceAll("\\A.*\n|(?m)^(->|\\?) .*\n?", "")));
    for (int trial = 0; trial < TRIALS; trial++) {
      byte[] bytes = garbled(seeds.get(trial % seeds.size()), PIECES).getBytes(UTF_8);
      read(
          random.nextInt(5) == 0 ? flipped(bytes) : bytes,
          random.nextInt(3) == 0 ? anyChoices() : Choices.NONE);
    }
    assertThat(outcomes).contains("read", "unreadable-sheet", "ambiguous-sheet");
  }

  @Test
  void garbledWorkbooks() {
    for (int trial = 0; trial < TRIALS / 5; trial++) {
      Map<String, String> parts = Sheets.parts(ROWS);
      parts.compute(
          random.nextBoolean()
              ? "xl/one.xml"
              : List.copyOf(parts.keySet()).get(random.nextInt(parts.size())),
          (name, xml) -> garbled(xml, XML));
      read(
          trial % 3 == 0 ? flipped(Sheets.zipped(Sheets.parts(ROWS))) : Sheets.zipped(parts),
          Choices.NONE);
    }
    assertThat(outcomes).contains("read", "unreadable-sheet");
  }

  @Test
  void eachLimitIsRefusedByName() {
    String header = "A,B,C,D\n";
    assertRefused((header + "1,-1,0,0\n".repeat(100_100)).getBytes(UTF_8), "100,000 rows");
    assertRefused((header + "1,".repeat(300)).getBytes(UTF_8), "256 columns");
    assertRefused(("1,".repeat(250) + "\n" + "1\n".repeat(20_000)).getBytes(UTF_8), "4,000,000");
    assertRefused((header + ",".repeat(5_000_000)).getBytes(UTF_8), "thousands of cells");
    assertRefused((header + "x".repeat(5_000_000)).getBytes(UTF_8), "32,767 characters");
    assertRefused(
        Sheets.zipped(Sheets.parts("<row><c r='ZZZ1'><v>1</v></c></row>")), "256 columns");
    assertRefused(
        Sheets.zipped(Sheets.parts("<row><c><v>" + "1".repeat(5_000_000) + "</v></c></row>")),
        "32,767 characters");
    assertRefused(
        Sheets.zipped(Sheets.parts("<row r='" + "1".repeat(5_000_000) + "'/>")), "damaged");
    assertRefused(Sheets.zipped(Sheets.parts("<a>".repeat(100_000))), "damaged");
    assertRefused(Sheets.zipped(Sheets.parts(" ".repeat(101 * 1024 * 1024))), "100 MB");

    Map<String, String> repeated = Sheets.parts("<row><c t='s'><v>0</v></c></row>".repeat(1_000));
    repeated.put("xl/strings.xml", "<sst><si><t>" + "x".repeat(30_000) + "</t></si></sst>");
    assertRefused(Sheets.zipped(repeated), "12,000,000 characters");
    repeated.put("xl/strings.xml", "<sst>" + "<si/>".repeat(600_000) + "</sst>");
    assertRefused(Sheets.zipped(repeated), "500,000 different texts");
    repeated.put(
        "xl/strings.xml", "<!DOCTYPE sst [<!ENTITY a 'aaaa'>]><sst><si><t>&a;</t></si></sst>");
    assertRefused(Sheets.zipped(repeated), "damaged");
  }

  private static void assertRefused(byte[] bytes, String cause) {
    assertThatThrownBy(() -> Sheets.scores(bytes, Choices.NONE))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  private void read(byte[] bytes, Choices choices) {
    for (Runnable reader :
        List.<Runnable>of(
            () -> Sheets.scores(bytes, choices).warnings(), () -> Sheets.roster(bytes))) {
      try {
        reader.run();
        outcomes.add("read");
      } catch (Refusal refusal) {
        assertThat(refusal.reason().in(Language.CHINESE.locale()))
            .isNotEqualTo(refusal.getMessage());
        outcomes.add(refusal.fault().id());
      } catch (RuntimeException crash) {
        throw new AssertionError(choices + "\n" + new String(bytes, UTF_8), crash);
      }
    }
  }

  private Choices anyChoices() {
    Map<Integer, ColumnRole> columns = new HashMap<>();
    random
        .ints(random.nextInt(4), 0, 9)
        .forEach(
            column ->
                columns.put(
                    column, ColumnRole.values()[random.nextInt(ColumnRole.values().length)]));
    return new Choices(
        null,
        DateCells.DateOrder.values()[random.nextInt(2)],
        Amounts.DecimalMark.values()[random.nextInt(2)],
        LocalDate.of(2026, 1, 1),
        null,
        random.nextInt(4) == 0 ? 1 + random.nextInt(4) : null,
        columns,
        Map.of(1 + random.nextInt(8), random.nextBoolean()),
        random.nextBoolean(),
        random.nextInt(4) == 0,
        random.nextInt(4) == 0 ? Points.of(500) : null,
        random.nextBoolean());
  }

  private String garbled(String text, List<String> pieces) {
    StringBuilder garbled = new StringBuilder(text);
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(garbled.length() + 1);
      int end = random.nextBoolean() ? at : Math.min(garbled.length(), at + random.nextInt(8));
      garbled.replace(
          at, end, random.nextInt(4) == 0 ? "" : pieces.get(random.nextInt(pieces.size())));
    }
    return garbled.toString();
  }

  private byte[] flipped(byte[] bytes) {
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    return random.nextInt(5) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
  }
}
