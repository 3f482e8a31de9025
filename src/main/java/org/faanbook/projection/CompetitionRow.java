package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.journal.KeptText;
import org.faanbook.ledger.Coin;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Stake;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.tournament.Seal;
import org.jspecify.annotations.Nullable;

/** A club night or a tournament. */
@Entity
@Table(name = "competition")
public class CompetitionRow extends PanacheEntityBase implements BelongsToClub {
  /** A night whose import was undone is left out, unless games were logged there too. */
  private static final String LISTED =
      "clubId = ?1 and (importedHands is distinct from 0 or games > 0) order by date desc, seq desc";

  @Id public UUID id;
  public UUID clubId;
  public long seq;
  public String name;

  @Enumerated(EnumType.STRING)
  public CompetitionKind kind;

  public LocalDate date;

  public Instant createdAt;

  /** The night on which it was entered. It is after {@code date} if it was entered late. */
  public LocalDate createdOn;

  /** Null unless it came from a sheet; 0 once that is undone. */
  public @Nullable Integer importedHands;

  public BigDecimal stakePerPoint;

  /** What its money is rounded to: the club's coin when it was created. */
  @Enumerated(EnumType.STRING)
  public Coin coin = Coin.CENT;

  public String rulesJson;
  public @Nullable Integer plannedRounds;

  /** How many games it has ever had. */
  public int games;

  public int voidedGames;

  /** While it is void, the id of the reason. */
  public @Nullable UUID voidedText;

  /** While results are hidden: the first round whose games are hidden with the standings. */
  public @Nullable Integer hiddenFromRound;

  public @Nullable Long sealSeq;
  public @Nullable String sealHash;

  /** This and the fields below are its {@link org.faanbook.competition.Announcement}. */
  public @Nullable LocalTime startsAt;

  public @Nullable String venue;
  public @Nullable UUID noteText;
  public @Nullable Integer places;
  public boolean signUp;
  public @Nullable BigDecimal entryFee;
  public boolean weekly;

  /** The night that follows a weekly one, once that has been created. */
  public @Nullable UUID nextNight;

  public static CompetitionRow get(UUID id) {
    return CompetitionRow.<CompetitionRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  /** Empty if there is no such competition, or if it is another club's. */
  public static Optional<CompetitionRow> inClub(UUID club, UUID id) {
    return CompetitionRow.<CompetitionRow>findByIdOptional(id)
        .filter(row -> row.clubId.equals(club));
  }

  /** Those that count. */
  public static PanacheQuery<CompetitionRow> newestFirst(UUID club) {
    return find("voidedText is null and " + LISTED, club);
  }

  public static PanacheQuery<CompetitionRow> newestFirstWithVoided(UUID club) {
    return find(LISTED, club);
  }

  /** The latest club night at which anything was played. */
  public static Optional<CompetitionRow> lastNight(UUID club) {
    return find(
            "clubId = ?1 and kind = ?2 and games > voidedGames and voidedText is null order by date desc, seq desc",
            club,
            CompetitionKind.NIGHT)
        .firstResultOptional();
  }

  /** Those of tonight and later that are neither void nor finished, soonest first. */
  public static PanacheQuery<CompetitionRow> upcoming(ClubRow club) {
    return find(
        """
        clubId = ?1 and date >= ?2 and voidedText is null and sealHash is null and importedHands is null
        order by date, startsAt, seq""",
        club.clubId,
        Movements.nightOf(Instant.now(), club.timeZone));
  }

  /** Like {@link #newestFirst}, without those that are only planned. */
  public static PanacheQuery<CompetitionRow> begun(UUID club) {
    return find(
        "voidedText is null and (games > 0 or importedHands > 0 or date <= ?2) and " + LISTED,
        club,
        LocalDate.now(ClubRow.get(club).timeZone));
  }

  public @Nullable String notes() {
    return noteText == null ? null : KeptText.read(noteText);
  }

  public @Nullable Money entryFee() {
    return entryFee == null ? null : new Money(entryFee);
  }

  public Rules rules() {
    return StoredRules.read(rulesJson);
  }

  public Stake stake() {
    return new Stake(stakePerPoint);
  }

  /** Null until a tournament is finished. */
  public @Nullable Seal seal() {
    return sealSeq == null || sealHash == null ? null : new Seal(sealSeq, sealHash);
  }

  public boolean voided() {
    return voidedText != null;
  }

  public Optional<String> voidReason() {
    return Optional.ofNullable(voidedText).map(KeptText::read);
  }

  public void requireNotVoid() {
    if (voided()) {
      throw Fault.VOIDED.because("void.competition-refuses");
    }
  }

  /** Refuses a competition whose results cannot be changed, because it is void or finished. */
  public void requireUnfinished() {
    requireNotVoid();
    if (sealHash != null) {
      throw Fault.COMPETITION_FINISHED.because("tournament.frozen");
    }
  }

  @Override
  public UUID club() {
    return clubId;
  }

  @Override
  public boolean touchesHiddenResults() {
    return hiddenFromRound != null;
  }
}
