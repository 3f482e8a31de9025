package org.faanbook.imports.layout;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.competition.Part;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * Two people may share a seat, as in "Ada + Eve". The sheet cannot say whether they play as one.
 */
final class SharedSeats {
  private static final Pattern JOINER = Pattern.compile("(?<=\\p{L}) ?[+＋&/、] ?(?=\\p{L})| and ");

  private SharedSeats() {}

  /** Divides their amounts if the organiser said so, and asks if nothing was said. */
  static List<SheetHand> resolve(
      List<SheetHand> hands,
      Map<String, Integer> firstRows,
      @Nullable Boolean split,
      Findings findings) {
    Set<String> keys =
        firstRows.keySet().stream().map(TypedText::nameKey).collect(Collectors.toSet());
    firstRows.forEach(
        (name, row) -> {
          List<String> people = people(name);
          // A name such as "Tom & Jerry" is one player's, unless Tom or Jerry also plays alone.
          if (split == null
              && people.size() > 1
              && (name.matches(".*[+＋].*")
                  || people.stream().map(TypedText::nameKey).anyMatch(keys::contains))) {
            throw Fault.AMBIGUOUS_SHEET.at(
                "split", "reading.shared-seat", row, Refusal.quote(name));
          } else if (split == null && people.size() > 1) {
            findings.warn("reading.one-player", row, Refusal.quote(name));
          }
        });
    return Boolean.TRUE.equals(split)
        ? hands.stream()
            .map(hand -> hand.with(hand.shares().stream().flatMap(SharedSeats::divided).toList()))
            .toList()
        : hands;
  }

  /** The first of them takes the win or the deal-in, and any hundredth that is left over. */
  private static Stream<SheetHand.Share> divided(SheetHand.Share share) {
    List<String> people = people(share.name());
    long each = share.points().hundredths() / people.size();
    long over = share.points().hundredths() % people.size();
    return IntStream.range(0, people.size())
        .mapToObj(
            index ->
                new SheetHand.Share(
                    people.get(index),
                    new Points(each + (index == 0 ? over : 0)),
                    index == 0 ? share.part() : Part.SAT));
  }

  private static List<String> people(String name) {
    return List.of(JOINER.split(name, Mapping.SEATS));
  }
}
