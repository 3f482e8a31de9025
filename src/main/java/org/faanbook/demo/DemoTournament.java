package org.faanbook.demo;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.director.Entrants;
import org.faanbook.director.Rounds;
import org.faanbook.director.Rulings;
import org.faanbook.director.Tournaments;
import org.faanbook.game.Game;
import org.faanbook.journal.Author;
import org.faanbook.journal.StoredJson;
import org.faanbook.play.Competitions;
import org.faanbook.play.Games;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.rules.Points;
import org.faanbook.rules.RuleOptions;
import org.faanbook.tournament.Clock;
import org.faanbook.tournament.DrawTerms;
import org.faanbook.tournament.Format;
import org.faanbook.tournament.Measure;
import org.faanbook.tournament.Seating;
import org.faanbook.tournament.TableResult;

/** The sample club's tournament: two rounds played, and the third paused half-way. */
@ApplicationScoped
class DemoTournament {
  private static final int ROUNDS_PLAYED = 2;
  private static final List<String> TEAMS =
      List.of("Kowloon 九龍", "Island 港島", "Sha Tin 沙田", "Lantau 大嶼山");
  private static final List<String> VISITORS =
      List.of("Grace", "梁師傅", "Ken", "Amrita", "周小姐", "Oscar");

  private final Competitions competitions;
  private final Tournaments tournaments;
  private final Entrants entrants;
  private final Rounds rounds;
  private final Rulings rulings;
  private final Games games;

  DemoTournament(
      Competitions competitions,
      Tournaments tournaments,
      Entrants entrants,
      Rounds rounds,
      Rulings rulings,
      Games games) {
    this.competitions = competitions;
    this.tournaments = tournaments;
    this.entrants = entrants;
    this.rounds = rounds;
    this.rulings = rulings;
    this.games = games;
  }

  void hold(UUID club, List<String> members, LocalDate date, Author director, Random random) {
    RuleOptions rules = StoredJson.read("{\"base\": \"hkma\", \"winds\": 1}", RuleOptions.class);
    UUID id =
        competitions.create(
            club,
            new Competitions.NewCompetition(
                "Jade Sparrow Open 翠雀公開賽",
                CompetitionKind.TOURNAMENT,
                rules,
                null,
                date,
                4,
                null,
                null),
            director);
    tournaments.setFormat(
        id,
        new Format.FormatChange(
            Measure.TABLE_POINTS, null, List.of(Measure.POINTS, Measure.MOST_WINS), null, 40),
        director);
    List<String> names = Stream.concat(members.stream(), VISITORS.stream()).toList();
    List<String> lines =
        IntStream.range(0, names.size())
            .mapToObj(
                index ->
                    names.get(index)
                        + (index < 4 * TEAMS.size() ? ", " + TEAMS.get(index % TEAMS.size()) : ""))
            .toList();
    entrants.enter(id, new Entrants.NewEntrants(null, lines, null, null, null), director);
    for (int round = 1; round <= ROUNDS_PLAYED + 1; round++) {
      rounds.seat(
          id,
          new DrawTerms(Seating.NO_REPEATS, DrawTerms.OddPlayers.FILLERS, null, null, null, null),
          director);
      for (TableResult table : LoadedTournament.of(id).proceedings().tablesIn(round)) {
        new DemoTable(games, table.game(), director, random)
            .play(round <= ROUNDS_PLAYED ? Game.MOST_HANDS : (table.number() - 1) % 4);
      }
    }
    UUID late = LoadedTournament.of(id).tournament().entrants().get(3).player();
    UUID penalty =
        rulings.penalise(
            id,
            new Rulings.NewPenalty(
                late, Points.of(32), null, null, ROUNDS_PLAYED, "Ten minutes late 遲到十分鐘"),
            director);
    rulings.appeal(id, new Rulings.NewAppeal(penalty, "The lift was stuck 被困升降機"), director);
    rounds.changeClock(id, new Rounds.ClockChange(Clock.ClockAction.START, null, null), director);
    rounds.changeClock(id, new Rounds.ClockChange(Clock.ClockAction.PAUSE, null, null), director);
  }
}
