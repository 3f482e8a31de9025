package org.faanbook.projection;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.competition.Sitting;
import org.faanbook.journal.KeptText;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.Handover;
import org.faanbook.tournament.Placing;
import org.faanbook.tournament.Proceedings;
import org.faanbook.tournament.Ranking;
import org.faanbook.tournament.TableResult;
import org.faanbook.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's games, names and teams at one moment. It never changes, so requests can share it.
 */
public final class TournamentState {
  private final Proceedings proceedings;
  private final Names names;
  private final Map<UUID, String> teams;
  private final Map<UUID, UUID> merged;
  private volatile @Nullable List<Placing> latest;

  private TournamentState(
      Proceedings proceedings, Names names, Map<UUID, String> teams, Map<UUID, UUID> merged) {
    this.proceedings = proceedings;
    this.names = names;
    this.teams = teams;
    this.merged = merged;
  }

  static TournamentState read(CompetitionRow competition) {
    Tournament tournament = TournamentRow.read(competition);
    List<PlayerRow> players = PlayerRow.list("clubId", competition.clubId);
    Map<UUID, UUID> merged = new HashMap<>();
    players.stream()
        .filter(player -> player.mergedInto != null)
        .forEach(player -> merged.put(player.id, player.mergedInto));
    Set<UUID> teamTexts =
        tournament.entrants().stream()
            .map(Entrant::teamText)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    return new TournamentState(
            new Proceedings(tournament, List.of()),
            Names.of(ClubRow.get(competition.clubId), players),
            KeptText.read(teamTexts),
            merged)
        .with(GameRow.inOrder(competition.id).list());
  }

  /** Returns the tournament with these games as they now stand. */
  TournamentState with(List<GameRow> games) {
    Tournament tournament = proceedings.tournament();
    // A game has started once somebody has left it with points on paper.
    Set<UUID> onPaper =
        tournament.handovers().stream()
            .filter(each -> each.points() != null)
            .map(Handover::game)
            .collect(Collectors.toSet());
    Set<UUID> changed = games.stream().map(game -> game.id).collect(Collectors.toSet());
    List<TableResult> tables =
        Stream.concat(
                proceedings.tables().stream().filter(table -> !changed.contains(table.game())),
                games.stream()
                    .map(
                        game ->
                            result(
                                game,
                                onPaper.contains(game.id),
                                player -> merged.getOrDefault(player, player))))
            .sorted(Comparator.comparing(TableResult::round).thenComparing(TableResult::number))
            .toList();
    return new TournamentState(new Proceedings(tournament, tables), names, teams, merged);
  }

  Proceedings proceedings() {
    return proceedings;
  }

  Names names() {
    return names;
  }

  Map<UUID, String> teams() {
    return teams;
  }

  /** Only the latest round's ranking is kept, because those of all rounds would be large. */
  List<Placing> placingsAfter(int round) {
    if (round != proceedings.tournament().rounds().size()) {
      return rank(round);
    }
    List<Placing> known = latest;
    if (known == null) {
      known = rank(round);
      latest = known;
    }
    return known;
  }

  private List<Placing> rank(int round) {
    return List.copyOf(
        Ranking.after(
            round,
            proceedings,
            Comparator.<UUID, String>comparing(names::of, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Comparator.naturalOrder())));
  }

  private static TableResult result(GameRow game, boolean onPaper, UnaryOperator<UUID> account) {
    return new TableResult(
        game.id,
        requireNonNullElse(game.round, 0),
        requireNonNullElse(game.tableNumber, game.number),
        game.chairs.stream().map(account).toList(),
        game.sittings().stream()
            .map(each -> new Sitting(account.apply(each.player()), each.chair(), each.form()))
            .toList(),
        game.hands,
        game.hands > 0 || game.sidePayments > 0 || game.paperJson != null || onPaper,
        game.open);
  }
}
