package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.LeagueRules;
import org.faanbook.journal.StoredJson;
import org.jspecify.annotations.Nullable;

/** A named range of dates, and how the players who played in it are ranked. */
@Entity
@Table(name = "season")
public class SeasonRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public String name;
  public LocalDate firstDay;
  public LocalDate lastDay;

  /** Null until its rules are set. */
  public @Nullable String rulesJson;

  public static SeasonRow get(UUID id) {
    return SeasonRow.<SeasonRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public static List<SeasonRow> newestFirst(UUID club) {
    return list("clubId = ?1 order by firstDay desc, name", club);
  }

  public LeagueRules rules() {
    return rulesJson == null ? LeagueRules.DEFAULT : StoredJson.read(rulesJson, LeagueRules.class);
  }

  @Override
  public UUID club() {
    return clubId;
  }
}
