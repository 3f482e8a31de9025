package org.faanbook.tournament;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.competition.Sitting;
import org.faanbook.seating.Plans;
import org.faanbook.seating.SeatingPlan;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * The players to be seated in a round, and the tables that must be kept. Call {@link #draw} to seat
 * them.
 */
public final class Lineup {
  final Proceedings before;
  final DrawTerms terms;
  final int round;
  final int attempt;
  final @Nullable Cut cut;

  /** Tables that have started, and so stay as they are. */
  final List<DrawnTable> fixed;

  /**
   * The seats to keep where possible, from a schedule or from the round being mended. It is empty
   * for a fresh draw.
   */
  final List<DrawnTable> preferred;

  /** The players to seat, best first, without those at fixed tables. */
  final List<UUID> players;

  final List<UUID> fillers;

  /**
   * Those who may be given a bye that counts. Arriving after every table has started earns none.
   */
  final Predicate<UUID> earnsBye;

  /**
   * A draw, and the plan that the tournament should adopt if the draw is published.
   *
   * @param newPlan null if the stored plan stays as it is
   */
  public record PlannedDraw(Draw draw, @Nullable SeatingPlan newPlan) {}

  public Lineup(Proceedings now, DrawTerms terms) {
    this(now, terms, Comparator.comparingInt(unused -> 0));
  }

  /**
   * The seeding orders players who are level in the standings, as all are before the first round.
   * Chance orders the rest.
   */
  public Lineup(Proceedings now, DrawTerms terms, Comparator<UUID> seeding) {
    Tournament tournament = now.tournament();
    this.terms = terms;
    round =
        terms.changesLatestRound()
            ? tournament.latestRound().number()
            : tournament.rounds().size() + 1;
    if (round > Plans.MOST_ROUNDS) {
      throw Fault.LIMIT_REACHED.because("limit.rounds", Plans.MOST_ROUNDS);
    }
    before = now.before(round);
    attempt = attemptAt(round, tournament);
    boolean mends = terms.seating() == Seating.MEND;
    fixed =
        now.tablesIn(round).stream()
            .filter(table -> !table.waiting())
            .map(TableResult::drawn)
            .toList();
    if (!mends && !fixed.isEmpty()) {
      throw Fault.OUT_OF_TURN.because("draw.round-started", round);
    }
    preferred =
        mends
            ? now.tablesIn(round).stream()
                .filter(TableResult::waiting)
                .map(TableResult::drawn)
                .toList()
            : scheduled();
    List<Placing> seeded = seeded(seeding);
    cut = mends ? tournament.round(round).cut() : Cut.of(terms, seeded, before).orElse(null);
    if (cut != null && !mends) {
      before.requireAllPlayed();
    }
    Set<UUID> busy =
        now.tablesIn(round).stream()
            .filter(table -> !table.waiting())
            .flatMap(table -> table.sittings().stream())
            .map(Sitting::player)
            .collect(Collectors.toSet());
    // Those who have no place yet, such as late arrivals, are seeded last.
    players =
        Stream.concat(
                seeded.stream().map(Placing::player),
                before.tournament().contenders().stream().sorted(seeding))
            .distinct()
            .filter(
                player -> (cut == null || cut.players().contains(player)) && !busy.contains(player))
            .toList();
    fillers =
        tournament.entrants().stream()
            .filter(each -> each.filler() && each.present())
            .map(Entrant::player)
            .filter(player -> !busy.contains(player))
            .toList();
    earnsBye = everyTableHasStarted() ? tournament.round(round).byes()::contains : player -> true;
  }

  private boolean everyTableHasStarted() {
    return !fixed.isEmpty() && preferred.isEmpty();
  }

  /** Returns how many more fillers must check in before the round can be drawn as asked. */
  public int fillersShort() {
    return terms.oddPlayers() == DrawTerms.OddPlayers.FILLERS
        ? Math.max(0, emptyChairs() - fillers.size())
        : 0;
  }

  public Draw draw() {
    return drawWithPlan().draw();
  }

  public PlannedDraw drawWithPlan() {
    boolean filled =
        terms.oddPlayers() != DrawTerms.OddPlayers.BYES && emptyChairs() <= fillers.size();
    if (fixed.isEmpty() && (players.isEmpty() || (players.size() < 4 && !filled))) {
      throw Fault.TOO_FEW_WAITING.because("competition.too-few-waiting", players.size());
    }
    return new Drawing(this, filled ? emptyChairs() : 0).draw();
  }

  /**
   * Returns the random seed. It is the same for the whole tournament, so that every round follows
   * the same seating plan.
   */
  long seed() {
    return before.tournament().id().getLeastSignificantBits();
  }

  private int emptyChairs() {
    return Math.floorMod(-players.size(), 4);
  }

  /**
   * Returns the players who have a place and are still playing, best first. Ties are ordered at
   * random.
   */
  private List<Placing> seeded(Comparator<UUID> seeding) {
    Tournament tournament = before.tournament();
    Random random = new Random(seed() + 1_000L * round + attempt);
    Map<UUID, Long> luck = new HashMap<>();
    tournament.contenders().forEach(player -> luck.put(player, random.nextLong()));
    return Ranking.after(
            Plans.MOST_ROUNDS,
            before,
            seeding.thenComparing(player -> luck.getOrDefault(player, 0L)))
        .stream()
        .filter(each -> luck.containsKey(each.player()))
        .toList();
  }

  private List<DrawnTable> scheduled() {
    if (terms.seating() != Seating.SCHEDULE) {
      return List.of();
    }
    List<List<Integer>> tables =
        Optional.ofNullable(before.tournament().schedule())
            .flatMap(schedule -> schedule.round(round))
            .orElseThrow(() -> Fault.OUT_OF_TURN.at("seating", "schedule.no-round", round));
    Map<Integer, UUID> holders = new HashMap<>();
    before.tournament().entrants().stream()
        .filter(Entrant::present)
        .forEach(each -> holders.put(each.slot(), each.player()));
    // A slot whose holder is absent gets a placeholder id that matches no player.
    return IntStream.range(0, tables.size())
        .mapToObj(
            index ->
                new DrawnTable(
                    index + 1,
                    tables.get(index).stream()
                        .map(slot -> holders.getOrDefault(slot, new UUID(0, slot)))
                        .toList()))
        .toList();
  }

  private static int attemptAt(int round, Tournament tournament) {
    Draw draft = tournament.draft();
    if (draft != null && draft.round() == round) {
      return draft.attempt() + 1;
    }
    return round <= tournament.rounds().size() ? tournament.round(round).attempt() + 1 : 0;
  }
}
