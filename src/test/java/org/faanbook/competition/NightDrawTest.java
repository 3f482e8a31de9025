package org.faanbook.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NightDrawTest {
  private final Random random = new Random(1);

  private static List<UUID> players(int count) {
    return IntStream.range(0, count).mapToObj(player -> new UUID(0, player)).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "3,3",
    "4,4",
    "5,4",
    "6,3 3",
    "7,4 3",
    "8,4 4",
    "9,3 3 3",
    "10,4 3 3",
    "11,4 4 3",
    "13,4 3 3 3"
  })
  void asFewTablesOfThreeAsSeatEverybody(int waiting, String sizes) {
    List<UUID> seated = players(TableSizes.seated(waiting, 128, true));

    for (List<List<UUID>> tables :
        List.of(
            new TableDraw().draw(seated, random),
            RatedDraw.GROUP.seat(seated, random),
            RatedDraw.BALANCE.seat(seated, random))) {
      assertThat(tables.stream().map(table -> "" + table.size()))
          .containsExactlyInAnyOrder(sizes.split(" "));
      assertThat(tables.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(seated);
    }
  }

  @ParameterizedTest
  @CsvSource({"2,9,true,0", "3,9,false,0", "7,9,false,4", "7,1,true,4", "7,2,true,7", "9,2,true,8"})
  void fullTablesComeFirstWhenThreesAreNotWantedOrTablesAreFew(
      int waiting, int tables, boolean threes, int seated) {
    assertThat(TableSizes.seated(waiting, tables, threes)).isEqualTo(seated);
  }

  @Test
  void ninePlayersMeetNobodyTwiceInASecondDraw() {
    TableDraw draw = new TableDraw();
    List<List<UUID>> first = draw.draw(players(9), random);
    first.forEach(table -> draw.met(table, 1));

    for (List<UUID> table : draw.draw(players(9), random)) {
      assertThat(first)
          .allSatisfy(earlier -> assertThat(table).filteredOn(earlier::contains).hasSize(1));
    }
  }
}
