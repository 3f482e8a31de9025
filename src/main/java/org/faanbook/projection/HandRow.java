package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.StoredJson;
import org.jspecify.annotations.Nullable;

/** A hand as it now stands, or as it last stood if it was voided. */
@Entity
@Table(name = "hand")
public class HandRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public UUID gameId;

  /**
   * Its position among all of the game's hands, so that a voided one is still shown where it was.
   */
  public int place;

  /** Its number among the hands that stand; null once voided. */
  public @Nullable Integer number;

  public boolean corrected;
  public Instant recordedAt;

  /** When it was logged; for an inserted hand, when its neighbour was. */
  public Instant playedAt;

  public String playedJson;

  public static HandRow get(UUID id) {
    return HandRow.<HandRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public static Optional<HandRow> numbered(UUID game, int number) {
    return find("gameId = ?1 and number = ?2", game, number).firstResultOptional();
  }

  public static List<HandRow> ofGame(UUID game) {
    return list("gameId = ?1 order by place", game);
  }

  /** Reads the hands that stand, in order. */
  static List<PlayedHand> standing(UUID game) {
    return Queries.of(
            "select playedJson from HandRow where gameId = ?1 and number is not null order by number",
            String.class,
            game)
        .getResultList()
        .stream()
        .map(json -> StoredJson.read(json, PlayedHand.class))
        .toList();
  }

  public PlayedHand played() {
    return StoredJson.read(playedJson, PlayedHand.class);
  }

  @Override
  public UUID club() {
    return clubId;
  }

  @Override
  public UUID game() {
    return gameId;
  }

  @Override
  public boolean touchesHiddenResults() {
    return HiddenResults.game(gameId);
  }
}
