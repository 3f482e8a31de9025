package org.faanbook.tournament;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.faanbook.seating.SeatingPlan;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * The current state of a tournament, built from its events. {@link Proceedings} adds the results of
 * its games.
 *
 * @param lots the players whose lots have been drawn, best first
 * @param reopenings the id of the reason for each time that it was reopened
 * @param plan the rounds that the no-repeats draw has planned ahead
 */
public record Tournament(
    UUID id,
    Format format,
    List<Entrant> entrants,
    @Nullable Schedule schedule,
    @Nullable Draw draft,
    List<PublishedRound> rounds,
    List<Penalty> penalties,
    List<Appeal> appeals,
    List<UUID> lots,
    List<UUID> reopenings,
    @Nullable DraftNotes draftNotes,
    @Nullable SeatingPlan plan,
    List<Absence> absences,
    List<Handover> handovers) {
  /** The limit on penalties, and separately on appeals. */
  public static final int MOST_RULINGS = 1_000;

  /** A tournament without a stored plan, absences or handovers. */
  public Tournament(
      UUID id,
      Format format,
      List<Entrant> entrants,
      @Nullable Schedule schedule,
      @Nullable Draw draft,
      List<PublishedRound> rounds,
      List<Penalty> penalties,
      List<Appeal> appeals,
      List<UUID> lots,
      List<UUID> reopenings) {
    this(
        id,
        format,
        entrants,
        schedule,
        draft,
        rounds,
        penalties,
        appeals,
        lots,
        reopenings,
        null,
        null,
        List.of(),
        List.of());
  }

  public static Tournament begin(UUID id, @Nullable Integer plannedRounds) {
    return new Tournament(
        id,
        Format.usual(plannedRounds),
        List.of(),
        null,
        null,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of());
  }

  public Tournament after(TournamentEvent event) {
    return new TournamentFold(this).apply(event);
  }

  /**
   * Returns the tournament with one player in place of another everywhere, because the two turned
   * out to be one person.
   */
  public Tournament afterMerge(UUID merged, UUID into) {
    UnaryOperator<UUID> other = player -> player.equals(merged) ? into : player;
    return new Tournament(
        id,
        format,
        entrants.stream().map(each -> each.replacing(other)).toList(),
        schedule,
        draft == null ? null : draft.replacing(other),
        rounds.stream().map(each -> each.replacing(other)).toList(),
        penalties.stream().map(each -> each.replacing(other)).toList(),
        appeals,
        lots.stream().map(other).toList(),
        reopenings,
        draftNotes,
        plan,
        absences.stream()
            .map(each -> new Absence(other.apply(each.player()), each.round()))
            .toList(),
        handovers.stream().map(each -> each.replacing(other)).toList());
  }

  public PublishedRound round(int number) {
    if (number < 1 || number > rounds.size()) {
      throw Fault.NOT_FOUND.because("round.no-such", number, rounds.size());
    }
    return rounds.get(number - 1);
  }

  public PublishedRound latestRound() {
    if (rounds.isEmpty()) {
      throw Fault.OUT_OF_TURN.because("draw.no-round-yet");
    }
    return round(rounds.size());
  }

  /** The latest cut, which says who is still playing. */
  public Optional<Cut> cut() {
    return rounds.stream()
        .map(PublishedRound::cut)
        .filter(Objects::nonNull)
        .reduce((earlier, later) -> later);
  }

  /** The ranked players who are checked in, and whom no cut has put out. */
  public List<UUID> contenders() {
    Optional<Cut> cut = cut();
    return entrants.stream()
        .filter(each -> each.present() && !each.filler())
        .map(Entrant::player)
        .filter(player -> cut.map(last -> last.players().contains(player)).orElse(true))
        .toList();
  }

  public Penalty penalty(UUID penalty) {
    return penalties.stream()
        .filter(each -> each.id().equals(penalty))
        .findFirst()
        .orElseThrow(() -> Fault.NOT_FOUND.because("request.not-found"));
  }

  public Appeal appeal(UUID appeal) {
    return appeals.stream()
        .filter(each -> each.id().equals(appeal))
        .findFirst()
        .orElseThrow(() -> Fault.NOT_FOUND.because("request.not-found"));
  }

  public boolean provisional() {
    return appeals.stream().anyMatch(Appeal::open);
  }

  /** Returns a new, mutable map of the entrants by player id, in order of entry. */
  public Map<UUID, Entrant> byPlayer() {
    Map<UUID, Entrant> all = new LinkedHashMap<>();
    entrants.forEach(entrant -> all.put(entrant.player(), entrant));
    return all;
  }

  Tournament withRounds(int count) {
    return new Tournament(
        id,
        format,
        entrants,
        schedule,
        draft,
        rounds.subList(0, count),
        penalties,
        appeals,
        lots,
        reopenings,
        draftNotes,
        plan,
        absences,
        handovers);
  }
}
