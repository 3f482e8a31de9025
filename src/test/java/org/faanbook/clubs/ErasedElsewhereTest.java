package org.faanbook.clubs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErasedElsewhereTest {
  @ParameterizedTest
  @CsvSource({
    "Mei, #3f9a, true",
    "Mei paid José, #3f9a paid José, true",
    "Mei paid Mei back, #3f9a paid #3f9a back, true",
    "#3f9a paid José, #3f9a paid #77b0, true",
    "是陳大文出銃, 是#3f9a出銃, true",
    "#3f9a, Mei, false",
    "#3f9a paid José, Mei paid #77b0, false",
    "Mei paid José, #3f9a paid Peter, false",
    "Mei paid José, #3f9a owes #77b0, false",
    "Mei, Mei#3f9a, false"
  })
  void aTextCanOnlyLoseParts(String here, String there, boolean taken) {
    assertThat(ErasedElsewhere.isErasureOf(here, there)).isEqualTo(taken);
  }

  @Test
  void whateverAnErasureMakesOfATextIsTaken() {
    Random random = new Random(1);
    List<String> words =
        List.of(
            "Mei",
            "MEI",
            "Ｍｅｉ",
            "陳",
            "陳陳",
            "José",
            "Mei Ling",
            " ",
            " ",
            "#",
            "#3f9a",
            "a",
            "12",
            "，");
    Mentions first = new Mentions(List.of("Mei", "陳"), List.of("Mei Ling"));
    Mentions second = new Mentions(List.of("José"), List.of());
    for (int tried = 0; tried < 5_000; tried++) {
      String text =
          random
              .ints(1 + random.nextInt(8), 0, words.size())
              .mapToObj(words::get)
              .collect(Collectors.joining());
      String erased = second.replace(first.replace(text, "#77b0"), "#abcd");
      assertThat(erased.equals(text) || ErasedElsewhere.isErasureOf(text, erased))
          .as(text + " to " + erased)
          .isTrue();
    }
  }
}
