package org.faanbook.scoring;

import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.rules.Rules;
import org.faanbook.text.Coded;
import org.faanbook.tile.Tile;
import org.jspecify.annotations.Nullable;

/**
 * Something unknown about a {@link HandInSets} that would change its faan.
 *
 * @param tiles the set that is asked about, if one is
 */
public record Question(Topic topic, List<Tile> tiles, List<Answer> answers) {

  /** What is asked. */
  public enum Topic implements Coded {
    ANY_EXPOSED,
    WINNING_TILE,
    GROUPING,
    SET_EXPOSED
  }

  /**
   * One answer that could be true.
   *
   * @param yes the answer to a question about what was exposed, and otherwise null
   * @param hand the hand with this answer in it
   */
  public record Answer(@Nullable Boolean yes, HandInSets hand) {}

  /**
   * Returns what to ask next, or empty if no answer would change the faan. Refuses tiles that
   * cannot win.
   */
  public static Optional<Question> about(Declaration win, Rules rules) {
    if (!(win.claim().shown() instanceof HandInSets hand)) {
      return Optional.empty();
    }
    List<Possibilities.Possibility> all = Possibilities.of(win, hand, rules).all();
    ToIntFunction<Possibilities.Possibility> faan =
        each -> HouseCalls.add(each.score(), win.claim().housePatterns(), rules).faan();
    IntSummaryStatistics range = all.stream().mapToInt(faan).summaryStatistics();
    if (range.getMin() == range.getMax() || range.getMax() < rules.minimum()) {
      return Optional.empty();
    }
    // If the hands with any one winning tile agree, what was exposed does not matter.
    boolean tileDecides =
        all.stream()
            .collect(Collectors.groupingBy(each -> each.hand().winningTile()))
            .values()
            .stream()
            .allMatch(alike -> alike.stream().mapToInt(faan).distinct().count() == 1);
    if (tileDecides) {
      return Optional.of(winningTile(hand, all));
    }
    if (all.stream().map(each -> each.hand().hasExposedMeld()).distinct().count() > 1) {
      return Optional.of(yesOrNo(Topic.ANY_EXPOSED, List.of(), hand::withExposed));
    }
    return Optional.of(whichSet(hand, all, faan));
  }

  private static Question winningTile(HandInSets hand, List<Possibilities.Possibility> all) {
    return new Question(
        Topic.WINNING_TILE,
        List.of(),
        all.stream()
            .map(each -> each.hand().winningTile())
            .distinct()
            .sorted()
            .map(tile -> new Answer(null, hand.withWinningTile(tile)))
            .toList());
  }

  /** Asks about the set whose answer leaves the fewest different scores. */
  private static Question whichSet(
      HandInSets hand,
      List<Possibilities.Possibility> all,
      ToIntFunction<Possibilities.Possibility> faan) {
    List<List<HandInSets.HeldSet>> groupings = Possibilities.groupings(hand);
    if (groupings.size() > 1) {
      return new Question(
          Topic.GROUPING,
          List.of(),
          groupings.stream().map(sets -> new Answer(null, hand.withSets(sets))).toList());
    }
    HandInSets sorted = hand.withSets(groupings.get(0));
    int asked =
        IntStream.range(0, sorted.sets().size())
            .boxed()
            .filter(
                index -> all.stream().map(each -> each.sets().get(index)).distinct().count() > 1)
            .min(
                Comparator.comparingLong(
                    index ->
                        all.stream()
                            .map(each -> Map.entry(each.sets().get(index), faan.applyAsInt(each)))
                            .distinct()
                            .count()))
            .orElseThrow();
    return yesOrNo(
        Topic.SET_EXPOSED,
        sorted.sets().get(asked).tiles(),
        yes -> sorted.withSetExposed(asked, yes));
  }

  private static Question yesOrNo(
      Topic topic, List<Tile> tiles, Function<Boolean, HandInSets> answered) {
    return new Question(
        topic,
        tiles,
        Stream.of(true, false).map(yes -> new Answer(yes, answered.apply(yes))).toList());
  }
}
