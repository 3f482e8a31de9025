package org.faanbook.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NightHoursTest {
  /** London's clocks go back on 25 October 2026, so that night is an hour longer. */
  @ParameterizedTest
  @CsvSource({
    "Asia/Hong_Kong, 2026-10-23T15:59:59Z, false",
    "Asia/Hong_Kong, 2026-10-23T16:00:00Z, true",
    "Asia/Hong_Kong, 2026-10-24T21:59:59Z, true",
    "Asia/Hong_Kong, 2026-10-24T22:00:00Z, false",
    "Europe/London, 2026-10-23T22:59:59Z, false",
    "Europe/London, 2026-10-23T23:00:00Z, true",
    "Europe/London, 2026-10-25T05:59:59Z, true",
    "Europe/London, 2026-10-25T06:00:00Z, false"
  })
  void aNightIsOnFromItsMidnightUntilSixTheNextMorning(ZoneId zone, Instant now, boolean on) {
    assertThat(NightHours.cover(LocalDate.of(2026, 10, 24), now, zone)).isEqualTo(on);
  }
}
