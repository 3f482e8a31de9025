package org.faanbook.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntrantLineTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Mei                         | Mei         |
      Mei, Kowloon                | Mei         | Kowloon
      陳大文，九龍                 | 陳大文       | 九龍
      Wong, Peter, Kowloon        | Wong, Peter | Kowloon
      Wong, Peter,                | Wong, Peter |
      "Wong, Peter"               | Wong, Peter |
      "Wong, Peter","Lantau, N"   | Wong, Peter | Lantau, N
      Wong, Peter\tIsland, East   | Wong, Peter | Island, East
      """)
  void theTeamFollowsATabOrTheLastComma(String line, String name, String team) {
    assertThat(EntrantLine.read("names[0]", line)).isEqualTo(new EntrantLine(name, team));
  }
}
