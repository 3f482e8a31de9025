package org.faanbook.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ClockTest {
  private static final Instant NOON = Instant.parse("2026-03-14T12:00:00Z");
  private static final Duration FIVE = Duration.ofMinutes(5);
  private final Clock started = Clock.of(60).after(Clock.ClockAction.START, FIVE, NOON);

  @Test
  void aPauseLosesNoTime() {
    Clock resumed =
        started
            .after(Clock.ClockAction.PAUSE, FIVE, at(10))
            .after(Clock.ClockAction.START, FIVE, at(25));
    assertThat(resumed.room().endsAt()).isEqualTo(at(75));
  }

  @Test
  void aTableKeepsItsExtraTimeThroughAPauseOfTheRoom() {
    Clock clock =
        started
            .after(Clock.ClockAction.EXTEND, 3, FIVE, at(1))
            .after(Clock.ClockAction.PAUSE, FIVE, at(10))
            .after(Clock.ClockAction.START, FIVE, at(20));
    assertThat(clock.at(2).endsAt()).isEqualTo(at(70));
    assertThat(clock.at(3).endsAt()).isEqualTo(at(75));
  }

  @Test
  void aTablePausedForARulingDoesNotStartWithTheRoom() {
    Clock clock =
        started
            .after(Clock.ClockAction.PAUSE, 3, FIVE, at(5))
            .after(Clock.ClockAction.PAUSE, FIVE, at(10))
            .after(Clock.ClockAction.START, FIVE, at(20));
    assertThat(clock.at(3).left(at(30))).isEqualTo(Duration.ofMinutes(55));
  }

  @Test
  void extraTimeAfterTheEndCountsFromWhenItIsGiven() {
    assertThat(started.after(Clock.ClockAction.EXTEND, 3, FIVE, at(63)).at(3).endsAt())
        .isEqualTo(at(68));
  }

  private static Instant at(int minutes) {
    return NOON.plusSeconds(60L * minutes);
  }

  @Test
  void extraTimeCanBeTakenBackFromTheRoomOrFromOneTable() {
    Clock room =
        started
            .after(Clock.ClockAction.EXTEND, FIVE, at(1))
            .after(Clock.ClockAction.SHORTEN, FIVE, at(2));
    Clock table =
        started
            .after(Clock.ClockAction.EXTEND, 3, FIVE, at(1))
            .after(Clock.ClockAction.SHORTEN, 3, FIVE, at(2));

    assertThat(room.room().endsAt()).isEqualTo(at(60));
    assertThat(table).isEqualTo(started);
  }
}
