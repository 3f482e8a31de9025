package org.faanbook.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which entries a statement takes, of those that are on no statement yet. */
class CoverageTest {
  private static final UUID FRIDAY = new UUID(0, 1);
  private static final UUID SATURDAY = new UUID(0, 2);
  private static final LocalDate LAST_OF_NOVEMBER = LocalDate.of(2026, 11, 30);
  private static final LocalDate FIRST_OF_DECEMBER = LocalDate.of(2026, 12, 1);
  private static final Coverage ONE_NIGHT = new Coverage(FRIDAY, null);
  private static final Coverage NOVEMBER = new Coverage(null, LAST_OF_NOVEMBER);
  private static final Coverage EVERYTHING = new Coverage(null, null);

  @ParameterizedTest
  @EnumSource(names = {"DUES", "ENTRY_FEE", "PRIZE", "ROOM_RENT"})
  void aCompetitionTakesItsOwnChargesAndPrizesAndNoOthers(EntryKind kind) {
    assertThat(takes(ONE_NIGHT, kind, FIRST_OF_DECEMBER, FRIDAY)).isTrue();
    assertThat(takes(ONE_NIGHT, kind, FIRST_OF_DECEMBER, SATURDAY)).isFalse();
    assertThat(takes(ONE_NIGHT, kind, FIRST_OF_DECEMBER, null)).isFalse();
  }

  @ParameterizedTest
  @EnumSource(names = {"DUES", "ENTRY_FEE", "PRIZE", "ROOM_RENT", "OPENING_BALANCE"})
  void aPeriodTakesWhatIsDatedUpToItsLastDay(EntryKind kind) {
    assertThat(takes(NOVEMBER, kind, LAST_OF_NOVEMBER.minusYears(1), null)).isTrue();
    assertThat(takes(NOVEMBER, kind, LAST_OF_NOVEMBER, FRIDAY)).isTrue();
    assertThat(takes(NOVEMBER, kind, FIRST_OF_DECEMBER, null)).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aPeriodWithoutALastDayTakesEverything(EntryKind kind) {
    assertThat(takes(EVERYTHING, kind, FIRST_OF_DECEMBER, null)).isTrue();
    assertThat(takes(EVERYTHING, kind, FIRST_OF_DECEMBER, SATURDAY)).isTrue();
  }

  @Test
  void aPaymentGoesWithTheCompetitionOrThePeriodThatItBelongsTo() {
    assertThat(takes(ONE_NIGHT, EntryKind.PAYMENT, FIRST_OF_DECEMBER, FRIDAY)).isTrue();
    assertThat(takes(NOVEMBER, EntryKind.PAYMENT, LAST_OF_NOVEMBER, null)).isTrue();
  }

  @Test
  void onlyAPeriodClosesADay() {
    assertThat(NOVEMBER.closes(LAST_OF_NOVEMBER)).isTrue();
    assertThat(NOVEMBER.closes(FIRST_OF_DECEMBER)).isFalse();
    assertThat(EVERYTHING.closes(FIRST_OF_DECEMBER)).isTrue();
    assertThat(ONE_NIGHT.closes(LAST_OF_NOVEMBER)).isFalse();
  }

  private static boolean takes(
      Coverage coverage, EntryKind kind, LocalDate date, UUID competition) {
    return coverage.takes(kind, kind.section(), date, competition);
  }
}
