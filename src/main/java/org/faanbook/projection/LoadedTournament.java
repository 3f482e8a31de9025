package org.faanbook.projection;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.Placing;
import org.faanbook.tournament.Proceedings;
import org.faanbook.tournament.TeamPlacing;
import org.faanbook.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** A tournament with its games, names and teams, for reading and for deciding. */
public record LoadedTournament(CompetitionRow competition, TournamentState state) {

  public static LoadedTournament of(UUID id) {
    CompetitionRow competition = CompetitionRow.get(id);
    return new LoadedTournament(competition, TournamentCache.read(competition));
  }

  public Proceedings proceedings() {
    return state.proceedings();
  }

  public Names names() {
    return state.names();
  }

  public Map<UUID, String> teams() {
    return state.teams();
  }

  public Tournament tournament() {
    return proceedings().tournament();
  }

  public int rounds() {
    return tournament().rounds().size();
  }

  public List<Placing> placings() {
    return placingsAfter(rounds());
  }

  /** Nobody has a place in a tournament that has been voided. */
  public List<Placing> placingsAfter(int round) {
    return competition.voided() ? List.of() : state.placingsAfter(round);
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
    return entrant == null || entrant.teamText() == null ? null : teams().get(entrant.teamText());
  }

  public String nameOf(TeamPlacing team) {
    return requireNonNull(teams().get(team.teamText()));
  }
}
