package org.faanbook.clubs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MentionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          May          | May Chan   | May paid May Chan     | # paid May Chan
          May Chan     | May        | May paid May Chan     | May paid #
          May;May Chan | Peter      | May Chan, or may      | #, or #
          May          | May        | May's turn            | #'s turn
          陳大         | 陳大文     | 陳大付給陳大文        | #付給陳大文
          大文         | 陳大       | 陳大文                | 陳大文
          陳大;大文    | Peter      | 陳大文付款            | #付款
          Sam          | Peter      | same as Sam, Samantha | same as #, Samantha
          Sam          | Peter      | 請Sam付款             | 請#付款
          Ah Ming      | Peter      | ＡＨ　ＭＩＮＧ, ah  ming | #, #
          Mei          | Peter      | told me I won         | told me I won
          Jose         | Peter      | José and Jose         | José and #
          José         | Peter      | Jose\u0301 won        | # won
          O'Neil       | Peter      | O’Neil won            | # won
          Иван         | Peter      | Иванов и иван         | Иванов и #
          𠮷田         | Peter      | 𠮷田𠮷田              | ##
          Guest 1      | Peter      | Guest 12, guest 1     | Guest 12, #
          (.*)         | Peter      | paid (.*) $1          | paid # $1
          """)
  void onlyThePlayersOwnNamesAreReplaced(String own, String other, String text, String expected) {
    assertThat(new Mentions(List.of(own.split(";")), List.of(other)).replace(text, "#"))
        .isEqualTo(expected);
  }
}
