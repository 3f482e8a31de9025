package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.Sitting;
import org.faanbook.game.Deal;
import org.faanbook.game.Paper;
import org.faanbook.journal.StoredJson;
import org.jspecify.annotations.Nullable;

/** A game, without its hands. */
@Entity
@Table(name = "game")
public class GameRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public UUID competitionId;

  /** From 1, within its competition. */
  public int number;

  /** Null, like its table, unless a tournament's draw seated it. */
  public @Nullable Integer round;

  public @Nullable Integer tableNumber;

  /** Who sits where now, from the first dealer's chair. */
  public List<UUID> chairs;

  /** Everyone who has sat here. */
  public List<UUID> players;

  public String sittingsJson;
  public @Nullable String paperJson;
  public boolean cancelled;
  public @Nullable String setDealJson;

  /** Whether it has a next hand. */
  public boolean open;

  public int version;
  public boolean finished;

  /** How many hands stand. */
  public int hands;

  /** How many hands it has ever had, voided ones included. */
  public int places;

  public static GameRow get(UUID id) {
    return GameRow.<GameRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public static PanacheQuery<GameRow> inOrder(UUID competition) {
    return find("competitionId = ?1 and cancelled = false order by number", competition);
  }

  public static List<GameRow> playedBy(UUID club, UUID player) {
    return list("clubId = ?1 and cancelled = false and array_contains(players, ?2)", club, player);
  }

  public @Nullable Deal setDeal() {
    return setDealJson == null ? null : StoredJson.read(setDealJson, Deal.class);
  }

  public @Nullable Paper paper() {
    return paperJson == null ? null : StoredJson.read(paperJson, Paper.class);
  }

  public List<Sitting> sittings() {
    return StoredJson.read(sittingsJson, Sittings.class).all();
  }

  @Override
  public UUID club() {
    return clubId;
  }

  @Override
  public UUID game() {
    return id;
  }

  @Override
  public boolean touchesHiddenResults() {
    return HiddenResults.game(id);
  }
}
