package org.faanbook.imports;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.faanbook.competition.ImportedHand;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.layout.SheetHand;
import org.faanbook.ledger.Stake;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.jspecify.annotations.Nullable;

/** Puts a sheet's new rows into nights: those that earlier imports made, or else new ones. */
final class NightPlanner {
  private static final Stake NO_STAKE = new Stake(BigDecimal.ZERO);

  private final Map<Label, Rows> byLabel =
      new TreeMap<>(Comparator.comparing(Label::date).thenComparing(Label::name));
  private final Map<LocalDate, Set<KnownHand.Night>> nightsOn = new HashMap<>();

  private final Map<KnownHand.Night, List<KnownHand>> imported = new HashMap<>();
  private final NameMatches names;
  private final Findings findings;
  private KnownHand.@Nullable Night latestRepeated;

  /** A night as the sheet knows it. */
  private record Label(LocalDate date, String name) {}

  private record Repeat(SheetLine line, KnownHand twin) {}

  private record Rows(List<SheetLine> fresh, List<Repeat> repeated) {}

  private record Seat(@Nullable Integer game, UUID player) {}

  NightPlanner(
      List<SheetLine> lines,
      Repeats repeats,
      List<KnownHand> books,
      NameMatches names,
      Findings findings) {
    this.names = names;
    this.findings = findings;
    books.stream().filter(hand -> !hand.night().voided()).forEach(this::note);
    for (int index = 0; index < lines.size(); index++) {
      SheetLine line = lines.get(index);
      KnownHand twin = repeats.twinOf(index);
      Rows rows =
          byLabel.computeIfAbsent(
              new Label(line.date(), line.hand().sitting().competition()),
              label -> new Rows(new ArrayList<>(), new ArrayList<>()));
      if (twin == null) {
        rows.fresh().add(line);
      } else if (twin.source() != null && !twin.night().voided()) {
        if (latestRepeated == null || !twin.night().date().isBefore(latestRepeated.date())) {
          latestRepeated = twin.night();
        }
        if (twin.isOn(line.date())) {
          rows.repeated().add(new Repeat(line, twin));
        }
      }
    }
    byLabel.values().removeIf(rows -> rows.fresh().isEmpty());
  }

  /** Without a stake, a sheet that comes again is played for what it was played for before. */
  List<PlannedNight> plan(@Nullable Stake given) {
    List<PlannedNight> nights = new ArrayList<>();
    byLabel.forEach((label, rows) -> nights.add(plan(label, rows, given)));
    if (given == null) {
      nights.stream()
          .map(PlannedNight::stake)
          .filter(stake -> !stake.isZero())
          .map(Stake::toString)
          .distinct()
          .forEach(stake -> findings.warn("again.stake-as-before", stake));
    }
    return nights;
  }

  private void note(KnownHand hand) {
    nightsOn.computeIfAbsent(hand.date(), date -> new LinkedHashSet<>()).add(hand.night());
    nightsOn.computeIfAbsent(hand.night().date(), date -> new LinkedHashSet<>()).add(hand.night());
    if (hand.source() != null) {
      imported.computeIfAbsent(hand.night(), night -> new ArrayList<>()).add(hand);
    }
  }

  private PlannedNight plan(Label label, Rows rows, @Nullable Stake given) {
    List<KnownHand.Night> own = new ArrayList<>();
    rows.repeated().forEach(repeat -> own.add(repeat.twin().night()));
    Collections.reverse(own);
    KnownHand.Night before = own.isEmpty() ? latestRepeated : own.get(0);
    Stake stake = requireNonNullElse(given, before == null ? NO_STAKE : before.stake());
    Set<KnownHand.Night> sameDate = nightsOn.getOrDefault(label.date(), Set.of());
    KnownHand.Night joins =
        Stream.concat(own.stream(), sameDate.stream().filter(night -> mayJoin(label, night)))
            .filter(night -> isAt(night, stake))
            .findFirst()
            .orElse(null);
    if (joins == null) {
      sameDate.stream()
          .filter(night -> !isAt(night, stake))
          .findFirst()
          .ifPresent(
              other ->
                  findings.warn(
                      "again.other-stake",
                      rows.fresh().get(0).row(),
                      label.date().toString(),
                      other.stake().toString(),
                      stake.toString()));
    }
    return new PlannedNight(label.date(), label.name(), joins, stake, hands(rows, joins));
  }

  /** A night that was played at the table takes no rows of a sheet. */
  private boolean mayJoin(Label label, KnownHand.Night night) {
    return imported.containsKey(night)
        && (label.name().isEmpty()
            ? StockText.of(night.name()).equals(Message.of("import.night"))
            : label.name().equals(night.name()));
  }

  private static boolean isAt(KnownHand.Night night, Stake stake) {
    return night.stake().perPoint().compareTo(stake.perPoint()) == 0;
  }

  /** A row that continues a game of the books does not count as another game for its players. */
  private List<ImportedHand> hands(Rows rows, KnownHand.@Nullable Night joins) {
    Set<Seat> taken = new HashSet<>();
    AtomicInteger lastGame = new AtomicInteger();
    for (KnownHand hand : imported.getOrDefault(joins, List.of())) {
      lastGame.accumulateAndGet(requireNonNullElse(hand.game(), 0), Math::max);
      hand.print().players().forEach(player -> taken.add(new Seat(hand.game(), player)));
    }
    Map<SheetHand.Sitting, Integer> games = new HashMap<>();
    Function<SheetHand, Integer> gameOf =
        hand -> games.computeIfAbsent(hand.sitting(), sitting -> lastGame.incrementAndGet());
    List<Repeat> repeated =
        rows.repeated().stream().filter(each -> each.twin().night().equals(joins)).toList();
    for (Repeat repeat : repeated) {
      games.putIfAbsent(repeat.line().hand().sitting(), repeat.twin().game());
    }
    // Release 0.1.0 gave its games no numbers, so they get theirs from the sheet.
    for (Repeat repeat : repeated) {
      if (repeat.twin().game() == null && !repeat.line().hand().wholeGame()) {
        Integer game = gameOf.apply(repeat.line().hand());
        repeat.line().print().players().forEach(player -> taken.add(new Seat(game, player)));
      }
    }
    return rows.fresh().stream()
        .map(SheetLine::hand)
        .map(hand -> imported(hand, hand.wholeGame() ? null : gameOf.apply(hand), taken))
        .toList();
  }

  private ImportedHand imported(SheetHand hand, @Nullable Integer game, Set<Seat> taken) {
    List<ImportedHand.Outcome> outcomes = new ArrayList<>(hand.shares().size());
    for (SheetHand.Share share : hand.shares()) {
      UUID player = names.of(share.name()).player();
      boolean first = game == null || taken.add(new Seat(game, player));
      outcomes.add(new ImportedHand.Outcome(player, share.points(), share.part(), first));
    }
    return new ImportedHand(hand.row(), outcomes, hand.faan(), hand.wholeGame(), game);
  }
}
