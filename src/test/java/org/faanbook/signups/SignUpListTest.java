package org.faanbook.signups;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignUpListTest {
  /** Each letter is one player's answer, oldest first: y for yes, n for no, and A for admitted. */
  private static SignUpList list(String answers, Integer places) {
    return SignUpList.of(
        IntStream.range(0, answers.length())
            .mapToObj(
                index ->
                    new SignUpList.Answer(
                        new UUID(0, index),
                        answers.charAt(index) != 'n',
                        answers.charAt(index) == 'A'))
            .toList(),
        places);
  }

  @ParameterizedTest
  @CsvSource({
    "yyyyy, , c1 c2 c3 c4 c5",
    "ynyyy, 2, c1 n1 c2 w1 w2",
    "yyA, 2, c1 w1 c2",
    "AAAy, 2, c1 c2 c3 w1"
  })
  void placesGoToTheAdmittedAndThenInOrderOfAnswering(
      String answers, Integer places, String expected) {
    SignUpList list = list(answers, places);
    assertThat(
            IntStream.range(0, answers.length())
                .mapToObj(index -> list.lineOf(new UUID(0, index)).orElseThrow())
                .map(line -> line.status().id().substring(0, 1) + line.number()))
        .containsExactly(expected.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      n       |   | Nobody has signed up yet
      yy      |   | 2 coming, two more make a table
      yyyn    | 4 | Three coming, one more makes a table (三缺一)
      yyyy    |   | 4 coming: one table
      yyyyyyy | 8 | 7 coming, one more makes a table (三缺一)
      yyyyy   | 6 | 5 coming
      yyyy    | 4 | Full: 4 coming
      yyyyy   | 3 | Full: 3 coming, 2 waiting
      """)
  void theHeadlineAsksForMoreOnlyIfThereArePlacesForThem(
      String answers, Integer places, String headline) {
    assertThat(list(answers, places).headline().inEnglish()).isEqualTo(headline);
  }
}
