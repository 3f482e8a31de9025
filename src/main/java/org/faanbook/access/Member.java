package org.faanbook.access;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.TypedText;

/**
 * A player whom a phone or a token is known as.
 *
 * @param key the id of the link that proves it
 * @param player who they are now, after any merges
 * @param aliases every id that they have been logged under
 */
public record Member(UUID key, UUID club, UUID player, Set<UUID> aliases) {
  /**
   * Returns nothing once the player has been erased, or has gone with an import that was undone.
   */
  static Optional<Member> of(AccessKey key) {
    UUID player = PlayerRow.accountOf(requireNonNull(key.playerId));
    List<PlayerRow> rows = PlayerRow.withAliases(player);
    Set<UUID> aliases = rows.stream().map(row -> row.id).collect(Collectors.toUnmodifiableSet());
    return rows.stream()
        .filter(row -> row.id.equals(player) && !row.erased && !row.withdrawn)
        .findFirst()
        .map(row -> new Member(key.id, row.clubId, player, aliases));
  }

  /**
   * Ends a player's member links, and the requests to join that pick them or give a name that they
   * have had. Call it before those names are erased.
   */
  public static void forget(PlayerRow player) {
    List<UUID> aliases = PlayerRow.aliasesOf(player.id);
    Set<String> names =
        KeptText.playersNamesIn(player.clubId).stream()
            .filter(name -> aliases.contains(name.player))
            .map(name -> TypedText.nameKey(name.text))
            .collect(Collectors.toSet());
    AccessKey.ofPlayer(player, AccessKey.KeyKind.MEMBER_LINK).forEach(AccessKey::delete);
    AccessKey.<AccessKey>list(
            "clubId = ?1 and kind = ?2", player.clubId, AccessKey.KeyKind.JOIN_REQUEST)
        .stream()
        .filter(
            request ->
                request.label == null
                    ? aliases.contains(request.playerId)
                    : names.contains(TypedText.nameKey(request.label)))
        .forEach(AccessKey::delete);
  }

  /** Whether one of these ids, from a game's chairs or a hand, is theirs. */
  public boolean isAmong(Collection<UUID> players) {
    return !Collections.disjoint(aliases, players);
  }
}
