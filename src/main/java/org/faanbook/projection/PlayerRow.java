package org.faanbook.projection;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** A player of one club. */
@Entity
@Table(name = "player")
public class PlayerRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public long seq;

  /** Whether the player came with an import that was undone. Such a player has no account. */
  public boolean withdrawn;

  public String name;

  /** Namesakes have the same key. See {@link TypedText#nameKey}. */
  public String nameKey;

  public boolean erased;

  /** Whether this is a stand-in who completes tournament tables, and not a member of the club. */
  public boolean filler;

  /** The player that this one turned out to be. Its name follows theirs. */
  public @Nullable UUID mergedInto;

  /** The account that an id's points now go to. */
  public static UUID accountOf(UUID id) {
    PlayerRow player = findById(id);
    return player == null ? id : requireNonNullElse(player.mergedInto, id);
  }

  /** A player, and all who were merged into them. */
  public static List<PlayerRow> withAliases(UUID id) {
    return list("id = ?1 or mergedInto = ?1", id);
  }

  /** Every id that a player has been logged under. */
  public static List<UUID> aliasesOf(UUID id) {
    return withAliases(id).stream().map(alias -> alias.id).toList();
  }

  public static PlayerRow get(UUID id) {
    return PlayerRow.<PlayerRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  /** In the order in which they joined. */
  public static List<PlayerRow> ofClub(UUID club) {
    return list("clubId = ?1 and mergedInto is null and withdrawn = false order by seq", club);
  }

  public static List<UUID> named(UUID club, String name) {
    return PlayerRow.<PlayerRow>list(
            "clubId = ?1 and name = ?2 and mergedInto is null and withdrawn = false order by seq",
            club,
            name)
        .stream()
        .map(player -> player.id)
        .toList();
  }

  /** The players who have this name, in any case or width, in the order in which they joined. */
  public static List<PlayerRow> namedLike(UUID club, String name) {
    return list(
        "clubId = ?1 and nameKey = ?2 and mergedInto is null and withdrawn = false order by seq",
        club,
        TypedText.nameKey(name));
  }

  public static List<PlayerRow> fillersOf(UUID club) {
    return list("clubId = ?1 and filler = true and mergedInto is null order by seq", club);
  }

  /** Players whom an undone import left behind, and whose names have not been erased. */
  public static List<PlayerRow> leftByImports(UUID club) {
    return list("clubId = ?1 and withdrawn = true and erased = false order by nameKey, seq", club);
  }

  public static long countIn(UUID club) {
    return count("clubId = ?1 and withdrawn = false", club);
  }

  public static void requireMember(UUID club, String field, UUID player) {
    if (count("clubId = ?1 and id = ?2 and mergedInto is null and withdrawn = false", club, player)
        == 0) {
      throw Fault.UNKNOWN_PLAYER.at(field, "club.unknown-player", field);
    }
  }

  /** The name to show a reader. For many players at once, {@link Names} needs fewer queries. */
  public String label() {
    return Namesakes.in(clubId).label(this);
  }

  void rename(String newName) {
    name = newName;
    nameKey = TypedText.nameKey(newName);
  }

  @Override
  public UUID club() {
    return clubId;
  }

  @Override
  public boolean touchesHiddenResults() {
    return HiddenResults.player(id);
  }
}
