package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.faanbook.app.ClubPlayers;
import org.faanbook.app.Ids;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.layout.Findings;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Says which of a club's players each name in a sheet is, and who is new. */
public final class NameMatches {
  private static final String NEW = "new";

  private final Map<String, Match> bySpelling = new LinkedHashMap<>();
  private final Map<String, Match> newcomers = new HashMap<>();
  private final Map<UUID, PlayerRow> players = new HashMap<>();
  private final Map<String, Set<UUID>> byKey = new HashMap<>();
  private final Map<String, Set<UUID>> byFormerKey = new HashMap<>();
  private final Map<String, String> byLook = new HashMap<>();
  private final Map<String, String> asked;
  private final Findings findings;
  private @Nullable Refusal doubt;

  /**
   * Who a name is.
   *
   * @param name as the sheet spells it
   * @param playerName as the club does
   * @param joins whether the player is new
   */
  public record Match(String name, UUID player, String playerName, boolean joins) {}

  /**
   * Matches every name that it can.
   *
   * @param firstRows each spelling in the sheet, and the row in which it first stands
   */
  NameMatches(
      UUID club, Map<String, Integer> firstRows, Map<String, String> asked, Findings findings) {
    this.asked = asked;
    this.findings = findings;
    for (PlayerRow player : PlayerRow.ofClub(club)) {
      players.put(player.id, player);
      byKey.computeIfAbsent(Vocabulary.nameKey(player.name), key -> new HashSet<>()).add(player.id);
      byLook.put(look(player.name), player.name);
    }
    for (KeptText former : KeptText.<KeptText>list("clubId = ?1 and player is not null", club)) {
      UUID player = PlayerRow.accountOf(requireNonNull(former.player));
      if (players.containsKey(player)) {
        byFormerKey
            .computeIfAbsent(Vocabulary.nameKey(former.text), key -> new HashSet<>())
            .add(player);
      }
    }
    firstRows.forEach(
        (name, row) ->
            bySpelling.put(
                name, match(Importing.inRow(row, () -> TypedText.name("name", name)), row)));
    if (PlayerRow.countIn(club) + newcomers.size() > ClubPlayers.MAX_PER_CLUB) {
      throw Fault.LIMIT_REACHED.because("limit.players", ClubPlayers.MAX_PER_CLUB);
    }
  }

  List<Match> all() {
    return List.copyOf(bySpelling.values());
  }

  Match of(String spelling) {
    return requireNonNull(bySpelling.get(spelling));
  }

  /** Apart from matching, so that a preview can offer the choice that settles it. */
  void requireCertain() {
    if (doubt != null) {
      throw doubt;
    }
  }

  private Match match(String name, int row) {
    String wanted = asked.get(Vocabulary.nameKey(name));
    if (wanted == null) {
      return find(name, name, row);
    } else if (wanted.equals(NEW)) {
      return newcomer(name, name);
    } else if (wanted.matches(Ids.PATTERN)) {
      PlayerRow player = players.get(UUID.fromString(wanted));
      if (player == null) {
        throw Fault.UNKNOWN_PLAYER.at("match", "club.unknown-player", wanted);
      }
      return new Match(name, player.id, player.name, false);
    }
    return find(name, TypedText.name("match", wanted), row);
  }

  private Match find(String name, String sought, int row) {
    String key = Vocabulary.nameKey(sought);
    List<PlayerRow> alike =
        byKey.getOrDefault(key, byFormerKey.getOrDefault(key, Set.of())).stream()
            .map(id -> requireNonNull(players.get(id)))
            .toList();
    List<PlayerRow> exact = alike.stream().filter(player -> player.name.equals(sought)).toList();
    List<PlayerRow> found = exact.isEmpty() ? alike : exact;
    if (found.isEmpty()) {
      String similar = newcomers.containsKey(key) ? null : byLook.putIfAbsent(look(sought), sought);
      if (sought.contains("??") || sought.contains("\uFFFD")) {
        findings.warn("import.lost-characters", row, sought);
      } else if (similar != null) {
        findings.warn("import.similar-name", row, sought, similar);
      }
      return newcomer(name, sought);
    }
    if (found.size() > 1 && doubt == null) {
      doubt = Fault.AMBIGUOUS_SHEET.at("match", "import.which-player", row, sought, found.size());
    }
    return new Match(name, found.get(0).id, found.get(0).name, false);
  }

  private Match newcomer(String name, String playerName) {
    Match first =
        newcomers.computeIfAbsent(
            Vocabulary.nameKey(playerName),
            key -> new Match(name, UUID.randomUUID(), playerName, true));
    return new Match(name, first.player(), first.playerName(), true);
  }

  /** Without accents or punctuation: too little to match by, but enough to ask. */
  private static String look(String name) {
    String bare =
        Normalizer.normalize(Vocabulary.nameKey(name), Normalizer.Form.NFD)
            .replaceAll("[\\p{M}\\p{P}]", "");
    return bare.isEmpty() ? name : bare;
  }
}
