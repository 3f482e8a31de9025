package org.faanbook.signups;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Who has a place at a competition. Places are never stored: they go to those who said yes, in the
 * order in which they said it. So no place can be given twice, and changing their number needs no
 * further step.
 *
 * @param lines those who are coming, then those who wait, then the rest, each in order of answering
 * @param places null if there is room for everybody
 */
public record SignUpList(List<Line> lines, @Nullable Integer places) {
  private static final int TABLE = 4;

  /**
   * A player's latest answer.
   *
   * @param admitted whether they have been marked as present or entered, which secures their place
   */
  record Answer(UUID player, boolean coming, boolean admitted) {}

  /**
   * One player on the list.
   *
   * @param number from 1, among those with the same status
   */
  public record Line(UUID player, SignUpStatus status, int number, boolean admitted) {}

  static SignUpList of(List<Answer> oldestFirst, @Nullable Integer places) {
    long free =
        requireNonNullElse(places, Integer.MAX_VALUE)
            - oldestFirst.stream().filter(Answer::admitted).count();
    Map<SignUpStatus, Integer> counts = new EnumMap<>(SignUpStatus.class);
    List<Line> lines = new ArrayList<>();
    for (Answer answer : oldestFirst) {
      SignUpStatus status = answer.coming() ? SignUpStatus.COMING : SignUpStatus.NOT_COMING;
      if (answer.coming() && !answer.admitted() && --free < 0) {
        status = SignUpStatus.WAITING;
      }
      lines.add(
          new Line(
              answer.player(), status, counts.merge(status, 1, Integer::sum), answer.admitted()));
    }
    lines.sort(Comparator.comparing(Line::status));
    return new SignUpList(List.copyOf(lines), places);
  }

  public static SignUpList of(CompetitionRow competition) {
    return of(SignUpRow.answers(competition.id), competition.places);
  }

  /** Empty if the player has not answered. */
  public Optional<Line> lineOf(UUID player) {
    return lines.stream().filter(line -> line.player().equals(player)).findFirst();
  }

  public List<Line> with(SignUpStatus status) {
    return lines.stream().filter(line -> line.status() == status).toList();
  }

  public boolean full() {
    return places != null && with(SignUpStatus.COMING).size() >= places;
  }

  /** How many are coming, and how many more would make a table, if there are places for them. */
  public Message headline() {
    int coming = with(SignUpStatus.COMING).size();
    int over = coming % TABLE;
    if (coming == 0) {
      return Message.of("signup.nobody-yet");
    } else if (full()) {
      return Message.of("signup.full", coming, with(SignUpStatus.WAITING).size());
    } else if (over == 0) {
      return Message.of("signup.tables", coming, coming / TABLE);
    } else if (places != null && coming - over + TABLE > places) {
      return Message.of("signup.coming-count", coming);
    }
    return coming == TABLE - 1
        ? Message.of("signup.three-coming")
        : Message.of("signup.short", coming, TABLE - over);
  }
}
