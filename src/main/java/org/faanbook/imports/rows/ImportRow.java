package org.faanbook.imports.rows;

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
import java.util.Optional;
import java.util.UUID;
import org.faanbook.competition.ImportEvent;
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

  public static ImportRow get(UUID id) {
    return ImportRow.<ImportRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public static PanacheQuery<ImportRow> newestFirst(UUID club) {
    return find("clubId = ?1 order by seq desc", club);
  }

  public static Optional<ImportRow> standing(UUID club, ImportEvent.SheetKind kind, String digest) {
    return find("clubId = ?1 and kind = ?2 and digest = ?3 and undone = false", club, kind, digest)
        .firstResultOptional();
  }

  @Override
  public UUID club() {
    return clubId;
  }
}
