package org.faanbook.projection;

import static java.util.Objects.requireNonNull;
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
import org.faanbook.competition.Sitting;
import org.faanbook.journal.KeptText;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.Handover;
import org.faanbook.tournament.Placing;
import org.faanbook.tournament.Proceedings;
import org.faanbook.tournament.Ranking;
import org.faanbook.tournament.TableResult;
import org.faanbook.tournament.TeamPlacing;
import org.faanbook.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** A tournament with its games, names and teams, for reading and for deciding. */
public record LoadedTournament(
    CompetitionRow competition, Proceedings proceedings, Names names, Map<UUID, String> teams) {
  public static LoadedTournament of(UUID id) {
    CompetitionRow competition = CompetitionRow.get(id);
    Tournament tournament = TournamentRow.read(competition);
    List<PlayerRow> players = PlayerRow.list("clubId", competition.clubId);
    Map<UUID, UUID> merged = new HashMap<>();
    players.stream()
        .filter(player -> player.mergedInto != null)
        .forEach(player -> merged.put(player.id, player.mergedInto));
    // A game has started once somebody has left it with points on paper.
    Set<UUID> onPaper =
        tournament.handovers().stream()
            .filter(each -> each.points() != null)
            .map(Handover::game)
            .collect(Collectors.toSet());
    List<TableResult> tables =
        GameRow.inOrder(id).list().stream()
            .map(
                game ->
                    result(
                        game,
                        onPaper.contains(game.id),
                        player -> merged.getOrDefault(player, player)))
            .sorted(Comparator.comparing(TableResult::round).thenComparing(TableResult::number))
            .toList();
    Set<UUID> teamTexts =
        tournament.entrants().stream()
            .map(Entrant::teamText)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    return new LoadedTournament(
        competition,
        new Proceedings(tournament, tables),
        Names.of(ClubRow.get(competition.clubId), players),
        KeptText.read(teamTexts));
  }

  public Tournament tournament() {
    return proceedings.tournament();
  }

  public int rounds() {
    return tournament().rounds().size();
  }

  public List<Placing> placings() {
    return placingsAfter(rounds());
  }

  /** Nobody has a place in a tournament that has been voided. */
  public List<Placing> placingsAfter(int round) {
    if (competition.voided()) {
      return List.of();
    }
    return Ranking.after(
        round,
        proceedings,
        Comparator.<UUID, String>comparing(names::of, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Comparator.naturalOrder()));
  }

  /** Reads the round that a request names. If it names none, this returns the latest. */
  public int round(@Nullable String asked) {
    if (asked == null || asked.isEmpty()) {
      return rounds();
    }
    if (!asked.matches("[0-9]{1,9}")) {
      throw Fault.BAD_FIELD.at(
          "round", "request.bad-field", "round", Message.of("wanted.whole-number"));
    }
    return tournament().round(Integer.parseInt(asked)).number();
  }

  public @Nullable String teamOf(@Nullable Entrant entrant) {
    return entrant == null || entrant.teamText() == null ? null : teams.get(entrant.teamText());
  }

  public String nameOf(TeamPlacing team) {
    return requireNonNull(teams.get(team.teamText()));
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
