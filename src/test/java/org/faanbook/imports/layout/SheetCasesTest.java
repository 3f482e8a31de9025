package org.faanbook.imports.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.text.Refusal;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the small sheets in {@code sheets/cases.txt} and {@code sheets/kinds.txt}. */
class SheetCasesTest {
  @TestFactory
  Stream<DynamicTest> eachSheetIsReadOrRefusedAsItsCaseSays() throws IOException {
    return Sheets.cases().stream()
        .map(each -> each.strip().lines().toList())
        .map(lines -> DynamicTest.dynamicTest(lines.get(0), () -> check(lines)));
  }

  private static void check(List<String> lines) {
    byte[] sheet =
        lines.stream()
            .skip(1)
            .filter(line -> !line.matches("(->|\\?) .*"))
            .collect(Collectors.joining("\n"))
            .getBytes(UTF_8);
    List<String> said = new ArrayList<>();
    try {
      Sheets.Read read =
          Sheets.scores(
              sheet,
              Sheets.choices(lines.get(1).startsWith("? ") ? lines.get(1).substring(2) : ""));
      said.add(read.gist());
      said.addAll(read.warnings());
    } catch (Refusal refusal) {
      said.add(refusal.fault().id() + ": " + refusal.getMessage());
    }
    List<String> wanted =
        lines.stream()
            .filter(line -> line.startsWith("->"))
            .map(line -> line.substring(3))
            .toList();
    assertThat(said)
        .as(lines.get(0))
        .zipSatisfy(wanted, (got, start) -> assertThat(got).startsWith(start));
  }
}
