package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.ZoneId;
import java.util.Collection;
import java.util.UUID;
import org.faanbook.club.Visibility;
import org.faanbook.journal.LogHead;
import org.faanbook.ledger.Coin;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** A club. */
@Entity
@Table(name = "club")
public class ClubRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID clubId;
  public String name;
  public @Nullable String currency;

  @Enumerated(EnumType.STRING)
  public Visibility visibility;

  public ZoneId timeZone;
  public @Nullable String rulesJson;

  @Enumerated(EnumType.STRING)
  public Coin coin = Coin.CENT;

  public boolean closed;

  /** How many of its statements have not been withdrawn. */
  public int statements;

  public static ClubRow get(UUID id) {
    return ClubRow.<ClubRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  /** Lists the open clubs that are public or the viewer's own. An administrator sees them all. */
  public static PanacheQuery<ClubRow> listed(Collection<UUID> own, boolean all) {
    return find(
        "closed = false and (visibility = ?1 or clubId in ?2 or ?3 = true) order by lower(name), clubId",
        Visibility.PUBLIC,
        own,
        all);
  }

  /** Lists the viewer's own closed clubs. */
  public static PanacheQuery<ClubRow> listedClosed(Collection<UUID> own, boolean all) {
    return find(
        "closed = true and (clubId in ?1 or ?2 = true) order by lower(name), clubId", own, all);
  }

  /** Refuses a club that is lent or closed. */
  public void requireOpen() {
    LogHead.of(clubId).requireNotLent();
    if (closed) {
      throw Fault.CLUB_CLOSED.because("club.closed");
    }
  }

  /** The rules on the club's wall; HKMA's until it adopts its own. */
  public Rules rules() {
    return rulesJson == null ? Preset.named("hkma").rules() : StoredRules.read(rulesJson);
  }

  @Override
  public UUID club() {
    return clubId;
  }
}
