package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.game.SidePayment;
import org.faanbook.journal.StoredJson;
import org.jspecify.annotations.Nullable;

/** A side payment, which stays when it is voided. */
@Entity
@Table(name = "side_payment")
public class SidePaymentRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public UUID gameId;
  public long seq;
  public Instant recordedAt;
  public String paymentJson;

  /** Once it is voided, the number of the event that did so. */
  public @Nullable Long voidedSeq;

  /** Once it is voided, the id of the reason. */
  public @Nullable UUID voidedText;

  public static SidePaymentRow get(UUID id) {
    return SidePaymentRow.<SidePaymentRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  /** Oldest first, voided ones included. A game that never had one costs no query. */
  public static List<SidePaymentRow> ofGame(GameRow game) {
    return game.sidePayments + game.voidedSidePayments == 0
        ? List.of()
        : list("gameId = ?1 order by seq", game.id);
  }

  /** Finds the side payment that an event made or voided. */
  public static Optional<SidePaymentRow> ofEvent(UUID club, long seq) {
    return find("clubId = ?1 and (seq = ?2 or voidedSeq = ?2)", club, seq).firstResultOptional();
  }

  public SidePayment payment() {
    return StoredJson.read(paymentJson, SidePayment.class);
  }

  public boolean stands() {
    return voidedText == null;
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
