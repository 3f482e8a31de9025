package org.faanbook.projection;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.competition.Form;
import org.faanbook.competition.Sitting;

/** What each player of a game has done in it, kept in its row so that standings need no hands. */
record Sittings(List<Sitting> all) {
  static final Sittings NONE = new Sittings(List.of());

  /** After one event: who has sat here, where they sit now, and what the event posted to them. */
  Sittings after(GameRow game, Map<UUID, Form> posted) {
    Map<UUID, Sitting> before =
        all.stream().collect(Collectors.toMap(Sitting::player, each -> each));
    return new Sittings(
        game.players.stream()
            .map(
                player -> {
                  Sitting was = before.getOrDefault(player, new Sitting(player, 0, Form.NONE));
                  int chair = game.chairs.indexOf(player);
                  return new Sitting(
                      player,
                      chair < 0 ? was.chair() : chair,
                      was.form().plus(posted.getOrDefault(player, Form.NONE)));
                })
            .toList());
  }
}
