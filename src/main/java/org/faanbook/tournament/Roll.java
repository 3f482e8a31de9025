package org.faanbook.tournament;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.seating.Plans;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * A mutable copy of a tournament's list of entrants, as in "roll call". It collects changes, and
 * {@link #event} returns them as one event.
 */
public final class Roll {
  /** The limit on the whole list, including fillers and those who withdrew. */
  public static final int MOST_LISTED = 1_000;

  private final Tournament tournament;
  private final Map<UUID, Entrant> all;
  private final Map<UUID, Entrant> changed = new LinkedHashMap<>();

  public Roll(Tournament tournament) {
    this.tournament = tournament;
    all = tournament.byPlayer();
  }

  /**
   * Enters a player. If they are already entered, this updates their entry, and never undoes their
   * check-in.
   */
  public void enter(UUID player, @Nullable UUID teamText, boolean checkedIn, boolean filler) {
    Entrant.EntrantStatus status =
        checkedIn ? Entrant.EntrantStatus.CHECKED_IN : Entrant.EntrantStatus.REGISTERED;
    Entrant known = all.get(player);
    if (known == null) {
      int number = freshNumber();
      put(new Entrant(player, number, number, teamText, status, filler));
    } else {
      set(
          known,
          known.present() ? known.status() : status,
          teamText == null ? known.teamText() : teamText,
          filler || known.filler());
    }
  }

  public void set(
      Entrant entrant, Entrant.EntrantStatus status, @Nullable UUID teamText, boolean filler) {
    Entrant now =
        new Entrant(entrant.player(), entrant.number(), entrant.slot(), teamText, status, filler);
    boolean slotTaken =
        !now.withdrawn()
            && all.values().stream()
                .anyMatch(
                    other ->
                        other.slot() == now.slot()
                            && other.number() != now.number()
                            && !other.withdrawn());
    put(slotTaken ? now.inSlot(freshNumber()) : now);
  }

  public List<Entrant> getAll(String field, List<UUID> players) {
    if (players.isEmpty()) {
      throw Fault.MISSING_FIELD.at(field, "entrants.nobody");
    }
    return IntStream.range(0, players.size())
        .mapToObj(index -> get(field + "[" + index + "]", players.get(index)))
        .distinct()
        .toList();
  }

  public Entrant get(String field, UUID player) {
    Entrant entrant = all.get(player);
    if (entrant == null) {
      throw Fault.UNKNOWN_PLAYER.at(field, "entrants.not-entered", field);
    }
    return entrant;
  }

  /**
   * Withdraws one player and checks in their substitute. A new entrant takes over the leaver's slot
   * and team; somebody already entered keeps their own.
   */
  public TournamentEvent.Substituted substitute(UUID leaving, UUID taking, boolean filler) {
    Entrant leaver = get("leaving", leaving);
    if (leaving.equals(taking)) {
      throw Fault.BAD_VALUE.at("taking", "game.swap-two");
    }
    put(leaver.with(Entrant.EntrantStatus.WITHDRAWN));
    boolean slotFree =
        all.values().stream()
            .noneMatch(other -> other.slot() == leaver.slot() && !other.withdrawn());
    if (all.containsKey(taking) || !slotFree) {
      enter(taking, null, true, filler);
    } else {
      put(
          new Entrant(
              taking,
              freshNumber(),
              leaver.slot(),
              leaver.teamText(),
              Entrant.EntrantStatus.CHECKED_IN,
              filler));
    }
    checkLimits();
    return new TournamentEvent.Substituted(
        tournament.id(), get("leaving", leaving), get("taking", taking));
  }

  public TournamentEvent.EntrantsChanged event() {
    checkLimits();
    return new TournamentEvent.EntrantsChanged(tournament.id(), List.copyOf(changed.values()));
  }

  private void checkLimits() {
    long ranked = all.values().stream().filter(each -> !each.filler() && !each.withdrawn()).count();
    if (ranked > Plans.MOST_PLAYERS || all.size() > MOST_LISTED) {
      throw Fault.LIMIT_REACHED.because("limit.entrants", Plans.MOST_PLAYERS, MOST_LISTED);
    }
  }

  private int freshNumber() {
    return 1
        + all.values().stream()
            .mapToInt(each -> Math.max(each.number(), each.slot()))
            .max()
            .orElse(0);
  }

  private void put(Entrant entrant) {
    all.put(entrant.player(), entrant);
    changed.put(entrant.player(), entrant);
  }
}
