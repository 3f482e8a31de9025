package org.faanbook.imports.rows;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.faanbook.competition.ImportEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.projection.NotFound;
import org.jspecify.annotations.Nullable;

/** One import of one file. */
@Entity
@Table(name = "sheet_import")
public class ImportRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public long seq;

  @Enumerated(EnumType.STRING)
  public ImportEvent.SheetKind kind;

  public String digest;
  public List<UUID> players;
  public List<UUID> joined;
  public int hands;
  public @Nullable LocalDate firstDay;
  public @Nullable LocalDate lastDay;
  public Instant recordedAt;
  public boolean undone;

  /** An older import has been undone since, so rows that this one skipped may now be missing. */
  public boolean partial;

  /** Shared by the imports of one sheet as it grows. */
  public UUID series;

  /** This and the fields below are as in {@link ImportEvent.SheetRead}, which 0.1.0 lacked. */
  public String opening = "";

  public @Nullable Boolean undated;
  public String optionsJson = "{\"byName\":{}}";
  public String spellingsJson = "[]";

  /** The organiser's choices. */
  record Options(Map<String, List<String>> byName) {}

  public static ImportRow get(UUID id) {
    return ImportRow.<ImportRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public static PanacheQuery<ImportRow> newestFirst(UUID club) {
    return find("clubId = ?1 order by seq desc", club);
  }

  public Map<String, List<String>> options() {
    return StoredJson.read(optionsJson, Options.class).byName();
  }

  public List<ImportEvent.Spelling> spellings() {
    return List.of(StoredJson.read(spellingsJson, ImportEvent.Spelling[].class));
  }

  /** Where it is not known, a sheet whose hands are all of one day may have had no dates. */
  public boolean mayBeUndated() {
    return requireNonNullElse(undated, Objects.equals(firstDay, lastDay));
  }

  @Override
  public UUID club() {
    return clubId;
  }
}
