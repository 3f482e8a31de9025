package org.faanbook.clubs;

import static org.assertj.core.api.Assertions.assertThat;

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
}
