package org.faanbook.league;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.Form;
import org.faanbook.competition.LeagueRules;
import org.faanbook.competition.Places;
import org.faanbook.league.table.Outing;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Queries;
import org.faanbook.rules.Points;
import org.faanbook.tournament.Placing;
import org.jspecify.annotations.Nullable;

/**
 * Reads how each player did at each of some competitions. Places are read only where the rules use
 * them.
 */
final class Outings {
  private final List<CompetitionRow> competitions;
  private final LeagueRules rules;
  private final Set<UUID> unranked = new HashSet<>();
  private final Map<UUID, List<GameRow>> finishedGames;

  private record Sums(
      UUID competition,
      UUID account,
      BigDecimal points,
      Integer games,
      Integer hands,
      Integer wins,
      Integer selfDraws,
      Integer dealIns) {
    Form form() {
      return new Form(Points.of(points), games, hands, wins, selfDraws, dealIns);
    }
  }

  /** The players' places in one competition, and in each of its finished games. */
  private record Finishes(Map<UUID, Outing.Finish> overall, List<Map<UUID, Outing.Finish>> games) {}

  Outings(UUID club, List<CompetitionRow> competitions, LeagueRules rules) {
    this.competitions = competitions;
    this.rules = rules;
    unranked.add(club);
    PlayerRow.fillersOf(club).forEach(filler -> unranked.add(filler.id));
    // A game is finished when it has no next hand, whether somebody ended it or its last deal
    // passed.
    finishedGames =
        !rules.rankBy().usesTablePoints()
            ? Map.of()
            : GameRow.<GameRow>list(
                    "competitionId in ?1 and open = false and cancelled = false and voidedText is null and (hands > 0 or paperJson is not null)",
                    ids())
                .stream()
                .collect(Collectors.groupingBy(game -> game.competitionId));
  }

  /** Oldest competition first. */
  void forEach(BiConsumer<UUID, Outing> reader) {
    Map<UUID, Map<UUID, Form>> forms = new HashMap<>();
    for (Sums row :
        Queries.of(
                "select competitionId, accountId, points, games, hands, wins, selfDraws, dealIns from StandingRow where competitionId in ?1 and (games > 0 or points <> 0)",
                Sums.class,
                ids())
            .getResultList()) {
      if (!unranked.contains(row.account())) {
        forms
            .computeIfAbsent(row.competition(), first -> new HashMap<>())
            .put(row.account(), row.form());
      }
    }
    for (CompetitionRow competition : competitions) {
      Map<UUID, Form> played = forms.getOrDefault(competition.id, Map.of());
      Finishes finishes = finishes(competition, played);
      Map<UUID, List<Outing.Finish>> inGames = new HashMap<>();
      finishes
          .games()
          .forEach(
              game ->
                  game.forEach(
                      (player, finish) ->
                          inGames.computeIfAbsent(player, first -> new ArrayList<>()).add(finish)));
      played.forEach(
          (player, form) ->
              reader.accept(
                  player,
                  new Outing(
                      competition.id,
                      competition.date,
                      form,
                      finishes.overall().get(player),
                      inGames.getOrDefault(player, List.of()))));
    }
  }

  private Finishes finishes(CompetitionRow competition, Map<UUID, Form> played) {
    boolean byGame = rules.rankBy().usesTablePoints();
    if (!byGame && rules.rankBy() != LeagueRules.LeagueMeasure.PLACINGS) {
      return new Finishes(Map.of(), List.of());
    }
    if (competition.kind == CompetitionKind.TOURNAMENT) {
      return ofTournament(competition);
    }
    Map<UUID, Points> totals = new HashMap<>();
    played.forEach(
        (player, form) -> {
          if (form.games() > 0) {
            totals.put(player, form.points());
          }
        });
    return new Finishes(
        placed(totals, Comparator.reverseOrder()), byGame ? gamesOfNight(competition) : List.of());
  }

  /** A tournament has a ranking of its own, in which penalties count in the places at a table. */
  private Finishes ofTournament(CompetitionRow competition) {
    Map<UUID, Integer> ranks = new HashMap<>();
    Map<UUID, Map<UUID, Integer>> places = new HashMap<>();
    finishedGames
        .getOrDefault(competition.id, List.of())
        .forEach(game -> places.put(game.id, new HashMap<>()));
    for (Placing placing : LoadedTournament.of(competition.id).placings()) {
      if (placing.form().games() > 0) {
        ranks.put(placing.player(), placing.rank());
      }
      for (Placing.Line line : placing.lines()) {
        Map<UUID, Integer> table = places.get(line.game());
        if (table != null && line.place() != null) {
          table.put(placing.player(), line.place());
        }
      }
    }
    return new Finishes(
        placed(ranks, Comparator.naturalOrder()),
        places.values().stream()
            .map(table -> placed(table, Comparator.<Integer>naturalOrder()))
            .toList());
  }

  /**
   * As in a tournament, a chair that changed hands is placed by all that was made in it, and its
   * last player has the place. In a drop-in game, everybody is placed by their own points.
   */
  private List<Map<UUID, Outing.Finish>> gamesOfNight(CompetitionRow night) {
    List<Map<UUID, Points>> games = new ArrayList<>();
    for (GameRow game : finishedGames.getOrDefault(night.id, List.of())) {
      Map<UUID, Points> totals = new HashMap<>();
      game.sittings()
          .forEach(
              sitting ->
                  totals.merge(
                      PlayerRow.accountOf(
                          game.dropIn ? sitting.player() : game.chairs.get(sitting.chair())),
                      sitting.form().points(),
                      Points::plus));
      games.add(totals);
    }
    // A sheet that numbers no games has one for each group that sat together.
    record ImportedGame(@Nullable Integer number, Set<UUID> players) {}
    Map<ImportedGame, Map<UUID, Points>> imported = new HashMap<>();
    CountedHands.imported(
        night,
        hand -> {
          Set<UUID> players =
              hand.game() != null
                  ? Set.of()
                  : hand.shares().stream()
                      .map(CountedHands.Share::player)
                      .collect(Collectors.toSet());
          Map<UUID, Points> totals =
              hand.handsInTotals() > 0
                  ? new HashMap<>()
                  : imported.computeIfAbsent(
                      new ImportedGame(hand.game(), players), first -> new HashMap<>());
          if (totals.isEmpty()) {
            games.add(totals);
          }
          hand.shares()
              .forEach(share -> totals.merge(share.player(), share.points(), Points::plus));
        });
    return games.stream().map(totals -> placed(totals, Comparator.<Points>reverseOrder())).toList();
  }

  private <T> Map<UUID, Outing.Finish> placed(Map<UUID, T> results, Comparator<T> bestFirst) {
    return Places.of(
            results.entrySet().stream().filter(each -> !unranked.contains(each.getKey())).toList(),
            Map.Entry.comparingByValue(bestFirst))
        .stream()
        .collect(
            Collectors.toMap(
                placed -> placed.item().getKey(),
                placed -> new Outing.Finish(placed.place(), placed.sharedBy())));
  }

  private List<UUID> ids() {
    return competitions.stream().map(row -> row.id).toList();
  }
}
