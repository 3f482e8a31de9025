package org.faanbook.projection;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;

/** An account over the club's whole history. Its amount is its balance. */
@Entity
@Table(name = "account")
public class AccountRow extends FormRow {
  @Id public UUID id;

  static AccountRow get(UUID id) {
    return AccountRow.<AccountRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  static List<AccountRow> ofClub(UUID club) {
    return list("clubId", club);
  }

  @Override
  UUID account() {
    return id;
  }

  static void open(UUID club, UUID id) {
    AccountRow account = new AccountRow();
    account.id = id;
    account.clubId = club;
    account.persist();
  }
}
