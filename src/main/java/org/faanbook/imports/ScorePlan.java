package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.app.ClubPlayers;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.layout.ScoreSheet;
import org.faanbook.imports.layout.SheetHand;
import org.faanbook.ledger.Stake;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a score sheet adds to the books: who its names are, which rows are new, and which
 * nights take them. It needs no database.
 */
final class ScorePlan {
  private final ScoreSheet sheet;
  private final List<KnownHand> books;
  private final Findings findings;
  private final Map<String, Integer> firstRows;
  private final NameMatches names;
  private final List<KnownHand> earlier;
  private List<SheetLine> lines = List.of();
  private @Nullable UUID series;

  /**
   * Matches the names by their spelling.
   *
   * @param books in the order in which they were recorded
   * @param chosen the organiser's matches, by the name's key
   */
  ScorePlan(
      ScoreSheet sheet,
      Roll roll,
      List<KnownHand> books,
      Map<String, String> chosen,
      Findings findings) {
    this.sheet = sheet;
    this.books = books;
    this.findings = findings;
    Set<LocalDate> dates = datesOf(sheet);
    earlier =
        books.stream()
            .filter(hand -> hand.source() != null)
            .filter(hand -> hand.isOnAny(dates) || (sheet.undated() && hand.isUndated()))
            .toList();
    NameMatches.Earlier met = new NameMatches.Earlier(new HashSet<>(), new HashSet<>());
    for (KnownHand hand : earlier) {
      met.sheets().add(requireNonNull(hand.source()).id());
      met.players().addAll(hand.print().players());
    }
    firstRows = firstRows(sheet);
    names = new NameMatches(roll, firstRows, chosen, met, findings);
  }

  static Set<LocalDate> datesOf(ScoreSheet sheet) {
    return sheet.hands().stream().map(hand -> hand.sitting().date()).collect(Collectors.toSet());
  }

  NameMatches names() {
    return names;
  }

  /** The earlier sheet that this one continues, once {@link #nights} has found it. */
  Optional<UUID> series() {
    return Optional.ofNullable(series);
  }

  /**
   * Looks for players whom their hands give away. An erased one is matched without asking, because
   * they are no longer listed by name. Any other doubt is left in {@link #names}.
   */
  void recognisePlayers() {
    readLines();
    Map<UUID, NameMatches.Match> byPlayer = new HashMap<>();
    Set<UUID> settled = new HashSet<>();
    for (NameMatches.Match match : names.all()) {
      byPlayer.putIfAbsent(match.player(), match);
      if (names.wasChosen(match)) {
        settled.add(match.player());
      }
    }
    boolean recognised = false;
    for (Recognition.Likeness each :
        Recognition.find(lines, sheet.undated(), earlier, settled, names::isErased)) {
      NameMatches.Match stranger = requireNonNull(byPlayer.get(each.stranger()));
      String known = names.nameOf(each.absentee());
      if (each.certain() && stranger.joins() && names.isErased(each.absentee())) {
        names.recognise(each.stranger(), each.absentee());
        findings.warn("again.erased", firstRow(stranger), known);
        recognised = true;
      } else {
        names.doubt("again.same-player", firstRow(stranger), stranger.name(), known);
      }
    }
    if (recognised) {
      readLines();
    }
  }

  /**
   * Returns the hands to add, or refuses the sheet if that could count a hand twice. Call {@link
   * #recognisePlayers} first.
   */
  List<PlannedNight> nights(Repeats.@Nullable Overlap overlap, @Nullable Stake stake) {
    names.requireCertain();
    Repeats repeats =
        new Repeats(lines, sheet.undated(), overlap == Repeats.Overlap.ADD ? List.of() : books);
    List<KnownHand> repeated = repeats.repeated();
    for (KnownHand hand : repeated) {
      series = hand.source() == null ? series : hand.source().series();
    }
    requireErasedFound(repeats);
    new Differences(lines, repeats, overlap == null, findings)
        .check(sheet.undated(), names.displaced());
    if (!repeated.isEmpty()) {
      findings.warn("import.some-known", repeated.size());
    }
    return new NightPlanner(lines, repeats, books, names, findings).plan(stake);
  }

  /**
   * Any new name may be an erased player's if this sheet named them before and no row shows who
   * they are. The same holds if a hand of theirs was not found: its row may have been corrected, or
   * may spell them in another way.
   */
  private void requireErasedFound(Repeats repeats) {
    Set<UUID> inSheet = new HashSet<>();
    names.all().forEach(match -> inSheet.add(match.player()));
    Stream<UUID> unfound =
        books.stream()
            .filter(hand -> hand.isFrom(repeats.series()))
            .map(hand -> requireNonNull(hand.source()))
            .distinct()
            .flatMap(source -> source.erased().stream())
            .filter(player -> !inSheet.contains(player));
    Set<LocalDate> dates = datesOf(sheet);
    boolean anyDate = sheet.undated() && inSheet.stream().anyMatch(names::isErased);
    Stream<UUID> partlyFound =
        repeats.lacking().stream()
            .filter(hand -> hand.source() != null && mayBeCorrected(hand, inSheet))
            .filter(
                hand ->
                    hand.isOnAny(dates)
                        || hand.isFrom(repeats.series())
                        || (anyDate && hand.isUndated()))
            .flatMap(hand -> hand.print().players().stream())
            .filter(names::isErased);
    Optional<UUID> erased = Stream.concat(unfound, partlyFound).findFirst();
    for (NameMatches.Match match : names.all()) {
      if (erased.isPresent() && match.joins() && !names.wasChosen(match)) {
        names.doubt(
            "again.maybe-erased", firstRow(match), match.name(), names.nameOf(erased.get()));
      }
    }
    names.requireCertain();
  }

  private boolean mayBeCorrected(KnownHand hand, Set<UUID> inSheet) {
    return hand.print().players().stream()
        .allMatch(player -> inSheet.contains(player) || names.isErased(player));
  }

  private void readLines() {
    lines = sheet.hands().stream().map(hand -> SheetLine.of(hand, names)).toList();
  }

  private int firstRow(NameMatches.Match match) {
    return firstRows.getOrDefault(match.name(), 0);
  }

  private static Map<String, Integer> firstRows(ScoreSheet sheet) {
    Map<String, Integer> names = new LinkedHashMap<>();
    for (SheetHand hand : sheet.hands()) {
      hand.shares().forEach(share -> names.putIfAbsent(share.name(), hand.row()));
      if (names.size() > ClubPlayers.MAX_PER_CLUB) {
        throw Fault.LIMIT_REACHED.because("limit.players", ClubPlayers.MAX_PER_CLUB);
      }
    }
    return names;
  }
}
