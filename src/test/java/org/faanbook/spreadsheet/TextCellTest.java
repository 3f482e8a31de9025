package org.faanbook.spreadsheet;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextCellTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "=1+1",
        "+85212345678",
        "-Mei",
        "@SUM(A1)",
        "＝1+1",
        "\u00A0=1+1",
        "007",
        "1/2",
        "1E5",
        "50%",
        "(32)",
        "March 2026",
        "3-Mar",
        "1 Sept, 2026",
        "7 pm",
        "2026年3月",
        "3月7日",
        "TRUE",
        "#N/A",
        "'=1+1"
      })
  void guardsTextThatASpreadsheetWouldChange(String name) {
    assertThat(TextCell.of(name)).isEqualTo("'" + name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "陳大文",
        "José",
        "O'Brien",
        "'; --",
        "<script>",
        "𨋢",
        "A=B",
        "3 Dragons",
        "May",
        "June Lam",
        "Mary 2",
        "March 2026 final",
        "Ee"
      })
  void leavesOtherTextAsTyped(String name) {
    assertThat(TextCell.of(name)).isEqualTo(name);
  }
}
