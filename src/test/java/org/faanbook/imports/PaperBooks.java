package org.faanbook.imports;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.competition.ImportedHand;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.layout.ScoreSheet;
import org.faanbook.imports.rows.GameStarts;
import org.faanbook.ledger.Stake;
import org.faanbook.rules.Points;

/** A club's books in plain lists, which take a {@link ScorePlan} as the real ones do. */
final class PaperBooks {
  final List<Roll.Player> players = new ArrayList<>();
  final List<Entry> hands = new ArrayList<>();
  final List<UUID> imports = new ArrayList<>();
  private final List<Roll.FormerName> formerNames = new ArrayList<>();
  private final List<Roll.Spelling> spellings = new ArrayList<>();
  private final Map<UUID, UUID> mergedInto = new HashMap<>();
  private final Map<UUID, Imported> details = new HashMap<>();

  record Entry(UUID sheet, KnownHand.Night night, LocalDate date, ImportedHand hand) {}

  private record Imported(UUID series, boolean undated, List<UUID> players) {}

  UUID join(String name) {
    UUID player = UUID.randomUUID();
    players.add(new Roll.Player(player, name, false));
    return player;
  }

  UUID accountOf(UUID player) {
    return mergedInto.getOrDefault(player, player);
  }

  boolean wasMergedInto(Object player) {
    return mergedInto.containsValue(player);
  }

  Roll.Player player(UUID id) {
    return players.stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }

  void rename(UUID id, String name) {
    formerNames.add(new Roll.FormerName(id, player(id).name()));
    players.set(players.indexOf(player(id)), new Roll.Player(id, name, false));
  }

  void erase(UUID id) {
    formerNames.removeIf(name -> accountOf(name.player()).equals(id));
    spellings.removeIf(name -> accountOf(name.player()).equals(id));
    players.set(
        players.indexOf(player(id)),
        new Roll.Player(id, "#" + players.indexOf(player(id)) + "-" + players.size(), true));
  }

  void merge(UUID id, UUID into) {
    formerNames.add(new Roll.FormerName(id, player(id).name()));
    players.remove(player(id));
    mergedInto.replaceAll((alias, account) -> account.equals(id) ? into : account);
    mergedInto.put(id, into);
  }

  HandPrint print(ImportedHand hand) {
    Map<UUID, Points> amounts = new HashMap<>();
    hand.outcomes().forEach(each -> amounts.put(accountOf(each.player()), each.points()));
    return new HandPrint(amounts);
  }

  /** Imports a sheet, and returns who its names were taken for. */
  List<NameMatches.Match> upload(
      ScoreSheet sheet, Map<String, String> chosen, Repeats.Overlap overlap, Stake stake) {
    ScorePlan plan =
        new ScorePlan(
            sheet, roll(), hands.stream().map(this::known).toList(), chosen, new Findings());
    plan.recognisePlayers();
    List<PlannedNight> nights = plan.nights(overlap, stake);
    List<NameMatches.Match> matches = plan.names().all();
    if (nights.isEmpty()) {
      return matches;
    }
    UUID id = UUID.randomUUID();
    imports.add(id);
    details.put(
        id,
        new Imported(
            plan.series().orElse(id),
            sheet.undated(),
            matches.stream().map(NameMatches.Match::player).toList()));
    matches.stream()
        .filter(NameMatches.Match::joins)
        .forEach(match -> players.add(new Roll.Player(match.player(), match.playerName(), false)));
    plan.names()
        .worthKeeping()
        .forEach(
            match -> spellings.add(0, new Roll.Spelling(id, match.player(), match.name(), id)));
    for (PlannedNight planned : nights) {
      KnownHand.Night night =
          requireNonNullElse(
              planned.joins(),
              new KnownHand.Night(
                  UUID.randomUUID(), "Imported night", planned.date(), planned.stake(), false));
      planned.hands().forEach(hand -> hands.add(new Entry(id, night, planned.date(), hand)));
    }
    return matches;
  }

  void undo(UUID sheet) {
    imports.remove(sheet);
    spellings.removeIf(spelling -> spelling.sheet().equals(sheet));
    Map<KnownHand.Night, GameStarts> starts = new HashMap<>();
    for (Entry entry : hands) {
      starts.putIfAbsent(entry.night(), new GameStarts(this::accountOf));
      if (entry.sheet().equals(sheet)) {
        starts.get(entry.night()).withdraw(List.of(entry.hand()));
      }
    }
    hands.removeIf(entry -> entry.sheet().equals(sheet));
    hands.replaceAll(
        left ->
            new Entry(
                left.sheet(),
                left.night(),
                left.date(),
                starts.get(left.night()).keep(List.of(left.hand())).get(0)));
  }

  private Roll roll() {
    return new Roll(
        players,
        formerNames.stream()
            .map(each -> new Roll.FormerName(accountOf(each.player()), each.name()))
            .toList(),
        spellings.stream()
            .map(
                each ->
                    new Roll.Spelling(
                        each.sheet(), accountOf(each.player()), each.name(), each.nameText()))
            .toList());
  }

  private KnownHand known(Entry entry) {
    Imported sheet = details.get(entry.sheet());
    List<UUID> erased =
        sheet.players().stream().map(this::accountOf).filter(id -> player(id).erased()).toList();
    return new KnownHand(
        print(entry.hand()),
        entry.night(),
        new KnownHand.Source(entry.sheet(), sheet.series(), sheet.undated(), erased),
        entry.date(),
        entry.hand().row(),
        entry.hand().game());
  }
}
