package org.faanbook.tournament;

import java.util.UUID;
import java.util.function.UnaryOperator;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * Somebody entered in a tournament.
 *
 * @param number their entry number, counted from 1 in order of entry
 * @param slot their number in seating plans and schedules; a substitute takes over the slot of the
 *     player they replace
 * @param teamText the id of their team's name, which all of its members share
 * @param filler whether they play only to complete a table, and are not ranked
 */
public record Entrant(
    UUID player,
    int number,
    int slot,
    @Nullable UUID teamText,
    EntrantStatus status,
    boolean filler) {
  /** Where an entrant stands. Only those who are checked in are given seats. */
  public enum EntrantStatus implements Coded {
    REGISTERED,
    CHECKED_IN,
    WITHDRAWN
  }

  public boolean present() {
    return status == EntrantStatus.CHECKED_IN;
  }

  public boolean withdrawn() {
    return status == EntrantStatus.WITHDRAWN;
  }

  Entrant with(EntrantStatus newStatus) {
    return new Entrant(player, number, slot, teamText, newStatus, filler);
  }

  Entrant inSlot(int newSlot) {
    return new Entrant(player, number, newSlot, teamText, status, filler);
  }

  Entrant replacing(UnaryOperator<UUID> other) {
    return new Entrant(other.apply(player), number, slot, teamText, status, filler);
  }
}
