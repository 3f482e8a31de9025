package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.faanbook.game.SideButtonsSet;
import org.faanbook.journal.StoredJson;

/** The side payments that a club's tables can enter with a tap. */
@Entity
@Table(name = "side_buttons")
public class SideButtonsRow extends PanacheEntityBase {
  @Id public UUID clubId;
  public String buttonsJson;

  public static List<SideButtonsSet.Button> of(UUID club) {
    return SideButtonsRow.<SideButtonsRow>findByIdOptional(club)
        .map(row -> StoredJson.read(row.buttonsJson, SideButtonsSet.class).buttons())
        .orElse(List.of());
  }

  static void set(UUID club, SideButtonsSet event) {
    SideButtonsRow row =
        SideButtonsRow.<SideButtonsRow>findByIdOptional(club).orElseGet(SideButtonsRow::new);
    row.clubId = club;
    row.buttonsJson = StoredJson.write(event);
    row.persist();
  }
}
