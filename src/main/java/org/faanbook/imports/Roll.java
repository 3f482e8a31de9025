package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.competition.ImportEvent;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.PlayerRow;

/**
 * A club's players, and every other name that they go by.
 *
 * @param players in the order in which they joined
 * @param spellings what the imports that stand have called them, newest first
 */
record Roll(List<Player> players, List<FormerName> formerNames, List<Spelling> spellings) {
  record Player(UUID id, String name, boolean erased) {}

  record FormerName(UUID player, String name) {}

  /** What one import's sheet called a player, and the kept text that holds it. */
  record Spelling(UUID sheet, UUID player, String name, UUID nameText) {}

  /** An erased player goes by no other name, because their kept texts have been overwritten. */
  static Roll of(UUID club, List<ImportRow> newestFirst) {
    List<Player> players =
        PlayerRow.ofClub(club).stream()
            .map(row -> new Player(row.id, row.name, row.erased))
            .toList();
    Set<UUID> named =
        players.stream().filter(each -> !each.erased()).map(Player::id).collect(Collectors.toSet());
    Map<UUID, FormerName> texts = new HashMap<>();
    for (KeptText text : KeptText.<KeptText>list("clubId = ?1 and player is not null", club)) {
      UUID player = PlayerRow.accountOf(requireNonNull(text.player));
      if (named.contains(player)) {
        texts.put(text.id, new FormerName(player, text.text));
      }
    }
    List<Spelling> spellings = new ArrayList<>();
    Set<UUID> spelt = new HashSet<>();
    for (ImportRow sheet : newestFirst) {
      for (ImportEvent.Spelling spelling : sheet.spellings()) {
        FormerName text = texts.get(spelling.nameText());
        spelt.add(spelling.nameText());
        // An import is often undone because a name was matched wrongly.
        if (text != null && !sheet.undone) {
          spellings.add(new Spelling(sheet.id, text.player(), text.name(), spelling.nameText()));
        }
      }
    }
    texts.keySet().removeAll(spelt);
    return new Roll(players, List.copyOf(texts.values()), spellings);
  }
}
