package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.competition.Sitting;
import org.faanbook.game.Deal;
import org.faanbook.game.Paper;
import org.faanbook.journal.KeptText;
import org.faanbook.journal.StoredJson;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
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

  /** When its totals were first entered from paper. Later totals are a correction of those. */
  public @Nullable Instant paperAt;

  public boolean cancelled;

  /** Whether it goes on until somebody ends it. */
  public boolean dropIn;

  /** How many side payments stand. */
  public int sidePayments;

  public int voidedSidePayments;

  /** While it is void in itself, the id of the reason. */
  public @Nullable UUID voidedText;

  /** Whether the rules were amended while it was void, so that restoring must price it again. */
  public boolean pricesOutdated;

  public @Nullable String setDealJson;

  /** Whether it has a next hand. A game that is void, or whose competition is, has none. */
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

  /** A competition's games, but for those that were cancelled or voided one by one. */
  public static PanacheQuery<GameRow> inOrder(UUID competition) {
    return find(
        "competitionId = ?1 and cancelled = false and voidedText is null order by number",
        competition);
  }

  public static PanacheQuery<GameRow> inOrderWithVoided(UUID competition) {
    return find("competitionId = ?1 and cancelled = false order by number", competition);
  }

  /** The open games of all the club's competitions of one date. */
  public static List<GameRow> openOn(UUID club, LocalDate date) {
    return list(
        """
        open = true and competitionId in (select c.id from CompetitionRow c where c.clubId = ?1 and c.date = ?2)
        order by number""",
        club,
        date);
  }

  /** The games that count. */
  public static List<GameRow> playedBy(UUID club, UUID player) {
    return list(
        """
        clubId = ?1 and cancelled = false and voidedText is null and array_contains(players, ?2)
        and competitionId not in (select c.id from CompetitionRow c where c.clubId = ?1 and c.voidedText is not null)""",
        club,
        player);
  }

  /** Why it is void, in itself or with its competition. It is empty for a game that counts. */
  public Optional<String> voidReason() {
    return Optional.ofNullable(voidedText)
        .map(KeptText::read)
        .or(() -> CompetitionRow.get(competitionId).voidReason());
  }

  /** Whether it is void, in itself or with its competition. */
  public boolean voided() {
    return voidedText != null || CompetitionRow.get(competitionId).voided();
  }

  public void requireNotVoid() {
    CompetitionRow.get(competitionId).requireNotVoid();
    if (voidedText != null) {
      throw Fault.VOIDED.because("void.game-refuses");
    }
  }

  /** Such as "Game 3" or "Round 2, table 1". An open game also says where in the room it is. */
  public Message label() {
    if (round != null && tableNumber != null) {
      return Message.of("round.game", round, tableNumber);
    }
    Optional<Integer> table = open ? GameTableRow.tableOf(id) : Optional.empty();
    return table
        .map(at -> Message.of("room.game-at-table", number, at))
        .orElse(Message.of("game.title", number));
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
