package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.faanbook.app.Ids;
import org.faanbook.imports.layout.Findings;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * Says which of a club's players each name in a sheet is, and who is new. The organiser's choice
 * comes first, then what the same sheet meant by the name before, and then the club's names.
 */
public final class NameMatches {
  private static final String NEW = "new";

  private final Map<String, Match> bySpelling = new LinkedHashMap<>();
  private final Map<String, Match> newcomers = new HashMap<>();
  private final Map<UUID, Roll.Player> players = new HashMap<>();
  private final Map<String, Set<UUID>> byKey = new HashMap<>();
  private final Map<String, Set<UUID>> byFormerKey = new HashMap<>();
  private final Map<String, List<Roll.Spelling>> spellings = new HashMap<>();
  private final Map<String, String> byLook = new HashMap<>();
  private final Set<UUID> displaced = new HashSet<>();
  private final Map<String, String> chosen;
  private final Earlier earlier;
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

  /** The imports that have hands on the sheet's dates, and the players of those hands. */
  record Earlier(Set<UUID> sheets, Set<UUID> players) {
    static final Earlier NONE = new Earlier(Set.of(), Set.of());
  }

  /**
   * Matches every name that it can.
   *
   * @param firstRows each spelling in the sheet, and the row in which it first stands
   * @param chosen the organiser's choices, by the name's key
   */
  NameMatches(
      Roll roll,
      Map<String, Integer> firstRows,
      Map<String, String> chosen,
      Earlier earlier,
      Findings findings) {
    this.chosen = chosen;
    this.earlier = earlier;
    this.findings = findings;
    for (Roll.Player player : roll.players()) {
      players.put(player.id(), player);
      index(byKey, player.name(), player.id());
      byLook.put(look(player.name()), player.name());
    }
    roll.formerNames().forEach(former -> index(byFormerKey, former.name(), former.player()));
    for (Roll.Spelling spelling : roll.spellings()) {
      spellings
          .computeIfAbsent(TypedText.nameKey(spelling.name()), key -> new ArrayList<>())
          .add(spelling);
    }
    firstRows.forEach(
        (name, row) ->
            bySpelling.put(
                name, match(Importing.inRow(row, () -> TypedText.name("name", name)), row)));
    all().forEach(match -> displaced.remove(match.player()));
  }

  List<Match> all() {
    return List.copyOf(bySpelling.values());
  }

  Match of(String spelling) {
    return requireNonNull(bySpelling.get(spelling));
  }

  boolean wasChosen(Match match) {
    return chosen.containsKey(TypedText.nameKey(match.name()));
  }

  boolean isErased(UUID id) {
    Roll.Player player = players.get(id);
    return player != null && player.erased();
  }

  String nameOf(UUID player) {
    return requireNonNull(players.get(player)).name();
  }

  /** The players whom a name would have meant, had the organiser not chosen somebody else. */
  Set<UUID> displaced() {
    return displaced;
  }

  /** The matches that the club's present names would not give again. Erased names are not kept. */
  List<Match> worthKeeping() {
    return bySpelling.values().stream()
        .filter(match -> wasChosen(match) || !match.name().equals(match.playerName()))
        .filter(match -> !isErased(match.player()))
        .toList();
  }

  /** The kept text that holds this spelling already, if an earlier import made one. */
  Optional<UUID> keptText(Match match) {
    return spellings.getOrDefault(TypedText.nameKey(match.name()), List.of()).stream()
        .filter(each -> each.player().equals(match.player()) && each.name().equals(match.name()))
        .map(Roll.Spelling::nameText)
        .findFirst();
  }

  /** Whoever was taken for a newcomer turns out to be a player of the club. */
  void recognise(UUID newcomer, UUID player) {
    bySpelling.replaceAll(
        (spelling, match) ->
            match.player().equals(newcomer) ? existing(match.name(), player) : match);
  }

  /** Notes a question for the organiser. Only the first is asked. */
  void doubt(String key, Object... arguments) {
    doubt = doubt == null ? Fault.AMBIGUOUS_SHEET.at("match", key, arguments) : doubt;
  }

  /** This is apart from matching, so that a preview can offer the choice that settles a doubt. */
  void requireCertain() {
    if (doubt != null) {
      throw doubt;
    }
  }

  private Match match(String name, int row) {
    String key = TypedText.nameKey(name);
    String wanted = chosen.get(key);
    if (wanted == null) {
      return remembered(name, row).orElseGet(() -> find(name, name, row));
    }
    displaced.addAll(called(name));
    spellings.getOrDefault(key, List.of()).forEach(each -> displaced.add(each.player()));
    if (wanted.equals(NEW)) {
      return newcomer(name, name);
    } else if (!wanted.matches(Ids.PATTERN)) {
      return find(name, TypedText.name("match", wanted), row);
    } else if (!players.containsKey(UUID.fromString(wanted))) {
      throw Fault.UNKNOWN_PLAYER.at("match", "club.unknown-player", wanted);
    }
    return existing(name, UUID.fromString(wanted));
  }

  /** Another sheet may mean somebody else by the same name, so its match is only a suggestion. */
  private Optional<Match> remembered(String name, int row) {
    List<Roll.Spelling> before = spellings.getOrDefault(TypedText.nameKey(name), List.of());
    if (before.isEmpty()) {
      return Optional.empty();
    }
    Optional<Roll.Spelling> sameSheet =
        before.stream().filter(each -> earlier.sheets().contains(each.sheet())).findFirst();
    UUID player = sameSheet.orElse(before.get(0)).player();
    if (called(name).stream().anyMatch(other -> !other.equals(player))) {
      if (sameSheet.isEmpty()) {
        doubt("again.which-player", row, name, nameOf(player));
      } else {
        findings.warn("again.matched-as-before", row, name, nameOf(player));
      }
    }
    return Optional.of(existing(name, player));
  }

  private Match find(String name, String sought, int row) {
    List<UUID> found = called(sought);
    if (found.isEmpty()) {
      String similar =
          newcomers.containsKey(TypedText.nameKey(sought))
              ? null
              : byLook.putIfAbsent(look(sought), sought);
      if (sought.contains("??") || sought.contains("\uFFFD")) {
        findings.warn("import.lost-characters", row, sought);
      } else if (similar != null) {
        findings.warn("import.similar-name", row, sought, similar);
      }
      return newcomer(name, sought);
    }
    List<UUID> played = found.stream().filter(earlier.players()::contains).toList();
    if (found.size() > 1 && played.size() == 1) {
      findings.warn("again.matched-as-before", row, name, nameOf(played.get(0)));
      return existing(name, played.get(0));
    } else if (found.size() > 1) {
      doubt("import.which-player", row, sought, found.size());
    }
    return existing(name, found.get(0));
  }

  /** Those who have this name, or else once had it. An exact spelling beats a loose one. */
  private List<UUID> called(String name) {
    String key = TypedText.nameKey(name);
    Set<UUID> alike = byKey.getOrDefault(key, byFormerKey.getOrDefault(key, Set.of()));
    List<UUID> exact = alike.stream().filter(player -> nameOf(player).equals(name)).toList();
    return exact.isEmpty() ? List.copyOf(alike) : exact;
  }

  private Match existing(String name, UUID player) {
    return new Match(name, player, nameOf(player), false);
  }

  private Match newcomer(String name, String playerName) {
    Match first =
        newcomers.computeIfAbsent(
            TypedText.nameKey(playerName),
            key -> new Match(name, UUID.randomUUID(), playerName, true));
    return new Match(name, first.player(), first.playerName(), true);
  }

  private static void index(Map<String, Set<UUID>> byKey, String name, UUID player) {
    byKey.computeIfAbsent(TypedText.nameKey(name), key -> new LinkedHashSet<>()).add(player);
  }

  /** A name without accents or punctuation: too little to match by, but enough for a warning. */
  private static String look(String name) {
    String bare =
        Normalizer.normalize(TypedText.nameKey(name), Normalizer.Form.NFD)
            .replaceAll("[\\p{M}\\p{P}]", "");
    return bare.isEmpty() ? name : bare;
  }
}
