package org.faanbook.director.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.faanbook.competition.Form;
import org.faanbook.director.TournamentGrids;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.Format;
import org.faanbook.tournament.Measure;
import org.faanbook.tournament.Placing;
import org.faanbook.tournament.PublishedRound;
import org.faanbook.tournament.Seal;
import org.faanbook.tournament.TeamPlacing;
import org.faanbook.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** A tournament's standings after some round, with why each player is where they are. */
public record RankingModel(
    int round,
    List<Integer> rounds,
    boolean tablePoints,
    boolean provisional,
    List<Row> rows,
    List<Team> teams,
    List<Message> notes,
    @Nullable Seal seal) {
  /**
   * One player.
   *
   * @param remarks their team, a withdrawal, and the tie-break that placed them
   * @param lastOfCut whether those below went out earlier
   * @param cells one for each round
   */
  public record Row(
      int rank,
      boolean shared,
      UUID player,
      String name,
      List<Message> remarks,
      Points points,
      Points tablePoints,
      Form form,
      boolean lastOfCut,
      List<Cell> cells) {}

  /** What a round gave a player. Without a game it was a bye, or they did not play. */
  public record Cell(@Nullable UUID game, @Nullable Points points, @Nullable Message remark) {}

  /** One team. */
  public record Team(int rank, String name, Message members, Points points, Points tablePoints) {}

  static RankingModel of(LoadedTournament loaded, int round) {
    Tournament tournament = loaded.tournament();
    List<Placing> placings = loaded.placingsAfter(round);
    Map<UUID, Entrant> entrants = tournament.byPlayer();
    List<Row> rows = new ArrayList<>();
    for (Placing placing : placings) {
      Placing next = placings.get(Math.min(rows.size() + 1, placings.size() - 1));
      rows.add(
          new Row(
              placing.rank(),
              placing.shared(),
              placing.player(),
              loaded.names().of(placing.player()),
              remarks(loaded, entrants.get(placing.player()), placing, next),
              placing.points().rounded(),
              placing.tablePoints().rounded(),
              placing.form(),
              next.cutRound() != placing.cutRound(),
              IntStream.rangeClosed(1, round)
                  .mapToObj(
                      number ->
                          placing
                              .in(number)
                              .map(RankingModel::cell)
                              .orElse(new Cell(null, null, null)))
                  .toList()));
    }
    List<Team> teams =
        TeamPlacing.of(tournament, placings).stream()
            .map(
                team ->
                    new Team(
                        team.rank(),
                        loaded.nameOf(team),
                        Message.of(
                            "as-typed", team.players().stream().map(loaded.names()::of).toList()),
                        team.points().rounded(),
                        team.tablePoints().rounded()))
            .toList();
    return new RankingModel(
        round,
        IntStream.rangeClosed(1, loaded.rounds()).boxed().toList(),
        tournament.format().usesTablePoints(),
        tournament.provisional(),
        rows,
        teams,
        notes(loaded, round, placings),
        loaded.competition().seal());
  }

  private static List<Message> remarks(
      LoadedTournament loaded, @Nullable Entrant entrant, Placing placing, Placing next) {
    List<Message> remarks = new ArrayList<>();
    Optional.ofNullable(loaded.teamOf(entrant))
        .ifPresent(team -> remarks.add(Message.of("as-typed", team)));
    TournamentGrids.withdrawal(entrant, placing).ifPresent(remarks::add);
    Optional.ofNullable(placing.aheadOn())
        .ifPresent(
            measure ->
                remarks.add(
                    Message.of(
                        "ranking.ahead", loaded.names().of(next.player()), measure.label())));
    return remarks;
  }

  private static Cell cell(Placing.Line line) {
    Integer place = line.place();
    List<Message> remarks = new ArrayList<>();
    if (line.bye()) {
      remarks.add(Message.of("round.bye"));
    } else if (place != null) {
      remarks.add(Message.of("ranking.place", place));
    }
    if (line.penalised()) {
      remarks.add(Message.of("penalty.title"));
    }
    return new Cell(line.game(), line.form().points(), Message.of("as-typed", remarks));
  }

  private static List<Message> notes(LoadedTournament loaded, int round, List<Placing> placings) {
    Tournament tournament = loaded.tournament();
    Format format = tournament.format();
    List<Message> notes = new ArrayList<>();
    notes.add(Message.of("ranking.by", format.rankBy().label()));
    if (format.usesTablePoints()) {
      notes.add(Message.of("ranking.table-points-note", format.tablePoints()));
    }
    if (!format.tieBreaks().isEmpty()) {
      notes.add(
          Message.of(
              "ranking.tie-breaks-note", format.tieBreaks().stream().map(Measure::label).toList()));
    }
    boolean byLots = format.tieBreaks().contains(Measure.LOTS);
    notes.add(
        Message.of(
            !byLots
                ? "ranking.shared-note"
                : tournament.lots().isEmpty() ? "ranking.lots-to-come" : "ranking.lots-note"));
    for (PublishedRound each : tournament.rounds().subList(0, round)) {
      Optional.ofNullable(each.cut())
          .ifPresent(
              cut ->
                  notes.add(
                      Message.of(
                          "ranking.cut-note", each.number(), cut.players().size(), cut.carry())));
    }
    Set<UUID> placed = placings.stream().map(Placing::player).collect(Collectors.toSet());
    List<String> unplaced =
        tournament.entrants().stream()
            .filter(each -> each.present() && !each.filler() && !placed.contains(each.player()))
            .map(each -> loaded.names().of(each.player()))
            .toList();
    if (!unplaced.isEmpty() && !placings.isEmpty() && round == loaded.rounds()) {
      notes.add(Message.of("ranking.unplaced", unplaced));
    }
    tournament
        .reopenings()
        .forEach(reason -> notes.add(Message.of("tournament.reopened", KeptText.read(reason))));
    return notes;
  }
}
