package org.faanbook.imports.rows;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.faanbook.projection.Queries;

/**
 * A player whom something other than an import has named, and who therefore stays when an import is
 * undone.
 */
@Entity
@Table(name = "used_player")
public class UsedPlayerRow extends PanacheEntityBase {
  @Id public UUID id;
  public UUID clubId;

  public static List<UUID> ofClub(UUID club) {
    return Queries.of("select id from UsedPlayerRow where clubId = ?1", UUID.class, club)
        .getResultList();
  }
}
