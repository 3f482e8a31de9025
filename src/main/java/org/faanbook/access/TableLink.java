package org.faanbook.access;

import static java.util.Objects.requireNonNull;

import java.util.UUID;

/**
 * The link of one table in a club's room.
 *
 * @param opensNights whether it may open the night when no organiser has
 */
public record TableLink(UUID club, int table, boolean opensNights) {
  static TableLink of(AccessKey key) {
    return new TableLink(key.club(), requireNonNull(key.tableNumber), key.opensNights);
  }
}
