package org.faanbook.imports;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a player by their hands when their name no longer finds them: it was erased, or
 * changed in the sheet, or matched by a release that kept no spellings.
 *
 * <p>A stranger is somebody in the sheet who has no imported hand on its dates. An absentee has
 * such hands, and no name in the sheet. Where a row and a hand are equal but for those two, and
 * they had the same amount, that is evidence that they are one person.
 */
final class Recognition {
  /** An amount that more pairs than this share in one hand tells nobody apart. */
  private static final int MAX_PAIRS = 16;

  /** With nobody else known at the table, fewer equal hands than this may be another table's. */
  private static final int CONVINCING = 3;

  private final Map<Outline, Integer> outlines = new HashMap<>();
  private final Map<Seat, Map<UUID, Integer>> absentees = new HashMap<>();
  private final Map<Seat, Map<UUID, Integer>> strangers = new HashMap<>();

  /** A hand with its strangers or absentees left out, but for their amounts. */
  private record Outline(@Nullable LocalDate date, HandPrint others, List<Points> amounts) {}

  /** One of the places that an outline leaves open. */
  private record Seat(int outline, boolean amongOthers, Points amount) {}

  /** What is known for and against each stranger's being one absentee. */
  private static final class Evidence {
    private final Map<UUID, Integer> handsInCommon = new HashMap<>();
    private int hands;
    private boolean amongOthers;
  }

  /**
   * A stranger who seems to be an absentee.
   *
   * @param certain whether they have every one of the absentee's hands, and nobody else has
   */
  record Likeness(UUID stranger, UUID absentee, boolean certain) {}

  private Recognition() {}

  /**
   * Compares a sheet with the imported hands on its dates.
   *
   * @param settled those in the sheet whom the organiser has chosen
   */
  static List<Likeness> find(
      List<SheetLine> lines,
      boolean undated,
      List<KnownHand> earlier,
      Set<UUID> settled,
      Predicate<UUID> erased) {
    Set<UUID> inSheet = new HashSet<>();
    Set<UUID> inBooks = new HashSet<>();
    Set<LocalDate> dates = new HashSet<>();
    lines.forEach(line -> inSheet.addAll(line.print().players()));
    lines.forEach(line -> dates.add(line.date()));
    earlier.forEach(hand -> inBooks.addAll(hand.print().players()));
    if (inSheet.containsAll(inBooks) || inBooks.containsAll(inSheet)) {
      return List.of();
    }
    Recognition recognition = new Recognition();
    for (KnownHand hand : earlier) {
      LocalDate date = dates.contains(hand.date()) ? hand.date() : hand.night().date();
      recognition.note(recognition.absentees, undated ? null : date, hand.print(), inSheet);
    }
    for (SheetLine line : lines) {
      recognition.note(recognition.strangers, undated ? null : line.date(), line.print(), inBooks);
    }
    return recognition.likenesses(settled, erased);
  }

  private void note(
      Map<Seat, Map<UUID, Integer>> seats,
      @Nullable LocalDate date,
      HandPrint print,
      Set<UUID> onBothSides) {
    Map<UUID, Points> others = new HashMap<>();
    Map<UUID, Points> open = new HashMap<>();
    List<UUID> players = print.players();
    for (int at = 0; at < players.size(); at++) {
      (onBothSides.contains(players.get(at)) ? others : open)
          .put(players.get(at), print.amount(at));
    }
    if (open.isEmpty()) {
      return;
    }
    Outline outline =
        new Outline(date, new HandPrint(others), open.values().stream().sorted().toList());
    int number = outlines.computeIfAbsent(outline, added -> outlines.size());
    open.forEach(
        (player, amount) ->
            seats
                .computeIfAbsent(
                    new Seat(number, !others.isEmpty(), amount), seat -> new HashMap<>(2))
                .merge(player, 1, Integer::sum));
  }

  private List<Likeness> likenesses(Set<UUID> settled, Predicate<UUID> erased) {
    List<Likeness> likenesses = new ArrayList<>();
    weigh()
        .forEach(
            (absentee, evidence) -> {
              evidence.handsInCommon.keySet().removeAll(settled);
              int most = evidence.handsInCommon.values().stream().reduce(0, Math::max);
              boolean telling = evidence.amongOthers || most >= CONVINCING || erased.test(absentee);
              if (telling && most > 0 && 2 * most >= evidence.hands) {
                evidence.handsInCommon.values().removeIf(count -> count < most);
                boolean certain = most == evidence.hands && evidence.handsInCommon.size() == 1;
                evidence
                    .handsInCommon
                    .keySet()
                    .forEach(each -> likenesses.add(new Likeness(each, absentee, certain)));
              }
            });
    Map<UUID, Long> claims =
        likenesses.stream()
            .collect(Collectors.groupingBy(Likeness::stranger, Collectors.counting()));
    likenesses.replaceAll(
        each ->
            claims.getOrDefault(each.stranger(), 0L) == 1
                ? each
                : new Likeness(each.stranger(), each.absentee(), false));
    return likenesses;
  }

  private Map<UUID, Evidence> weigh() {
    Map<UUID, Evidence> byAbsentee = new TreeMap<>();
    absentees.forEach(
        (seat, had) -> {
          Map<UUID, Integer> has = strangers.getOrDefault(seat, Map.of());
          if (had.size() * has.size() > MAX_PAIRS) {
            return;
          }
          had.forEach(
              (absentee, hands) -> {
                Evidence evidence = byAbsentee.computeIfAbsent(absentee, id -> new Evidence());
                evidence.hands += hands;
                evidence.amongOthers |= seat.amongOthers() && !has.isEmpty();
                has.forEach(
                    (stranger, rows) ->
                        evidence.handsInCommon.merge(
                            stranger, Math.min(hands, rows), Integer::sum));
              });
        });
    return byAbsentee;
  }
}
