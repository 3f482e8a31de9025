package org.faanbook.web;

import java.util.UUID;
import org.faanbook.app.PagePath;
import org.faanbook.rules.Points;

/** A row of the head-to-head table: one player's figures against an opponent. */
public record RivalModel(
    UUID player, String name, long hands, Points points, long wonOff, long dealtInto) {
  public String path() {
    return PagePath.player(player);
  }
}
