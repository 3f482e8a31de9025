package org.faanbook.disputes;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.projection.NotFound;
import org.faanbook.tournament.Appeal;
import org.jspecify.annotations.Nullable;

/** A hand that a member questioned, and what became of that. */
@Entity
@Table(name = "dispute")
public class DisputeRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public long seq;
  public UUID competitionId;
  public UUID handId;
  public UUID playerId;
  public Instant openedAt;
  public UUID reasonText;

  /** Whether the tournament has an appeal with this id, whose ruling decides it. */
  public boolean appeal;

  @Enumerated(EnumType.STRING)
  public Appeal.AppealOutcome outcome = Appeal.AppealOutcome.OPEN;

  public @Nullable UUID rulingText;

  static DisputeRow get(UUID id) {
    return DisputeRow.<DisputeRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  /** The open ones first, and then the newest. */
  static PanacheQuery<DisputeRow> ofClub(UUID club) {
    return find(
        "clubId = ?1 order by case when rulingText is null then 0 else 1 end, seq desc", club);
  }

  static PanacheQuery<DisputeRow> ofPlayer(UUID player) {
    return find("playerId = ?1 order by seq desc", player);
  }

  /** The open ones about hands that still count. A void game leaves nothing to decide. */
  static List<DisputeRow> waitingIn(UUID club) {
    return list(
        """
        select d from DisputeRow d, HandRow h, GameRow g, CompetitionRow c
        where d.clubId = ?1 and d.outcome = ?2 and h.id = d.handId and g.id = h.gameId and c.id = d.competitionId
          and g.voidedText is null and c.voidedText is null""",
        club,
        Appeal.AppealOutcome.OPEN);
  }

  boolean open() {
    return outcome == Appeal.AppealOutcome.OPEN;
  }

  void decide(boolean upheld, UUID why) {
    outcome = upheld ? Appeal.AppealOutcome.UPHELD : Appeal.AppealOutcome.DISMISSED;
    rulingText = why;
  }

  @Override
  public UUID club() {
    return clubId;
  }
}
