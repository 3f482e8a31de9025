package org.faanbook.disputes;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.ClubWriter;
import org.faanbook.competition.DisputeEvent;
import org.faanbook.director.Rulings;
import org.faanbook.journal.Author;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.faanbook.tournament.Adjudicator;
import org.faanbook.tournament.Appeal;
import org.faanbook.tournament.Proceedings;

/** Opening and deciding disputes. Neither moves a point, and play never waits for them. */
@ApplicationScoped
@Transactional
public class Disputes {
  static final int MAX_OPEN = 5;
  static final int MAX_PER_DAY = 20;

  private final Rulings rulings;

  Disputes(Rulings rulings) {
    this.rulings = rulings;
  }

  /** What a member thinks is wrong with a hand. */
  public record NewDispute(String reason) {}

  /** An organiser's decision. A hand that was wrong is put right by a correction of its own. */
  public record DisputeDecision(
      @Schema(description = "Upheld or dismissed.") Appeal.AppealOutcome outcome, String ruling) {}

  /** Returns the dispute's id. The player must have sat at the hand. */
  public UUID open(UUID hand, UUID member, NewDispute asked, Author author) {
    ClubWriter writer = ClubWriter.open(HandRow.get(hand).clubId, author);
    UUID player = PlayerRow.accountOf(member);
    if (!satAt(HandRow.get(hand), player)) {
      throw Fault.FORBIDDEN.because("dispute.not-seated");
    }
    GameRow game = GameRow.get(HandRow.get(hand).gameId);
    game.requireNotVoid();
    CompetitionRow.get(game.competitionId).requireUnfinished();
    UUID reason = writer.keepRemark(TypedText.reason("reason", asked.reason()));
    requireRoom(writer, hand, player);
    UUID dispute = UUID.randomUUID();
    writer.write(new DisputeEvent.Opened(dispute, hand, player, reason));
    if (isAppealed(game)) {
      Proceedings now = LoadedTournament.of(game.competitionId).proceedings();
      writer.write(new Adjudicator(now, writer.club()).appeal(dispute, hand, game.id, reason));
    }
    return dispute;
  }

  public void decide(UUID id, DisputeDecision asked, Author author) {
    ClubWriter writer = ClubWriter.open(DisputeRow.get(id).clubId, author);
    DisputeRow dispute = DisputeRow.get(id);
    if (asked.outcome() == Appeal.AppealOutcome.OPEN) {
      throw Fault.BAD_VALUE.at("outcome", "dispute.no-outcome");
    }
    if (!dispute.open()) {
      throw Fault.ALREADY_DONE.because("dispute.already-decided");
    }
    boolean upheld = asked.outcome() == Appeal.AppealOutcome.UPHELD;
    String ruling = TypedText.reason("ruling", asked.ruling());
    if (dispute.appeal) {
      rulings.decide(dispute.competitionId, id, new Rulings.AppealDecision(upheld, ruling), author);
    } else {
      writer.write(new DisputeEvent.Decided(id, dispute.handId, upheld, writer.keepRemark(ruling)));
    }
  }

  static boolean satAt(HandRow hand, UUID player) {
    return !Collections.disjoint(hand.played().chairs(), PlayerRow.aliasesOf(player));
  }

  /** Only the games of a tournament's rounds are in its ranking, and so can be appealed. */
  static boolean isAppealed(GameRow game) {
    return game.round != null && !game.cancelled;
  }

  private static void requireRoom(ClubWriter writer, UUID hand, UUID player) {
    List<DisputeRow> open =
        DisputeRow.waitingIn(writer.club()).stream()
            .filter(row -> row.playerId.equals(player))
            .toList();
    if (open.stream().anyMatch(row -> row.handId.equals(hand))) {
      throw Fault.ALREADY_DONE.because("dispute.already-open");
    }
    if (open.size() >= MAX_OPEN) {
      throw Fault.LIMIT_REACHED.because("dispute.too-many-open", MAX_OPEN);
    }
    Instant dayAgo = writer.author().clock().instant().minus(Duration.ofDays(1));
    if (DisputeRow.count("playerId = ?1 and openedAt > ?2", player, dayAgo) >= MAX_PER_DAY) {
      throw Fault.LIMIT_REACHED.because("dispute.too-many-today", MAX_PER_DAY);
    }
  }
}
