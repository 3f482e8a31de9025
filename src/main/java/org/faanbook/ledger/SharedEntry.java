package org.faanbook.ledger;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.text.Fault;

/**
 * Works out the lines of a book entry that is shared among players, such as dues, a prize or room
 * rent.
 */
public record SharedEntry(EntryKind kind) {
  public SharedEntry {
    if (kind.effect() == EntryKind.Effect.CLEARS_A_DEBT) {
      throw Fault.BAD_VALUE.at("kind", "money.own-route", kind.id());
    }
  }

  /** Gives every player the same amount. */
  public static List<Balance> each(List<UUID> players, Money amount) {
    return shares(players, Collections.nCopies(requireDistinct(players), amount));
  }

  /** Splits a total equally. The first players take the odd coins. */
  public static List<Balance> split(List<UUID> players, Money total, Coin coin) {
    return shares(players, total.split(requireDistinct(players), coin));
  }

  public boolean allows(Money share) {
    return share.signum() >= 0 || kind.effect() == EntryKind.Effect.EITHER_WAY;
  }

  /** The counterparty is owed what the players owe, and owes what they are owed. */
  public List<EntryLine> lines(UUID counterparty, List<Balance> shares) {
    boolean owe = kind.effect() == EntryKind.Effect.PLAYERS_OWE;
    List<EntryLine> lines =
        EntryLine.against(
            counterparty,
            shares.stream()
                .map(share -> owe ? new Balance(share.account(), share.amount().negated()) : share)
                .toList());
    if (lines.isEmpty()) {
      throw Fault.BAD_VALUE.at("amounts", "money.no-amounts");
    }
    return lines;
  }

  private static int requireDistinct(List<UUID> players) {
    if (players.isEmpty() || Set.copyOf(players).size() < players.size()) {
      throw Fault.BAD_VALUE.at("players", "money.choose-players");
    }
    return players.size();
  }

  private static List<Balance> shares(List<UUID> players, List<Money> amounts) {
    return IntStream.range(0, players.size())
        .mapToObj(index -> new Balance(players.get(index), amounts.get(index)))
        .toList();
  }
}
