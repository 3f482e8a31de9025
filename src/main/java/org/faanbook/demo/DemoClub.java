package org.faanbook.demo;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.faanbook.access.Logins;
import org.faanbook.access.Secrets;
import org.faanbook.club.Visibility;
import org.faanbook.clubs.Clubs;
import org.faanbook.clubs.Players;
import org.faanbook.clubs.Seasons;
import org.faanbook.game.Game;
import org.faanbook.journal.Author;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.play.Competitions;
import org.faanbook.play.Games;
import org.faanbook.play.SidePayments;

/** Founds the sample club and plays its past weeks, unless the database already has it. */
@ApplicationScoped
public class DemoClub {
  private static final String AUTHOR = "demo";
  private static final int WEEKS = 14;
  private static final int HANDS_SO_FAR = 11;
  private static final int SECONDS_ALLOWED = 600;
  private static final ZoneId HONG_KONG = ZoneId.of("Asia/Hong_Kong");
  private static final List<String> PLAYERS =
      List.of(
          "陳大文", "Mei", "José", "Peter", "Wing", "李小娟", "Ah Fai", "Priya", "黃太", "Sam", "Carmen",
          "何伯");

  /** Whoever tries the demo as a member is Mei. */
  static final int VISITORS_PLAYER = 1;

  private final Clubs clubs;
  private final Seasons seasons;
  private final Players roster;
  private final Competitions competitions;
  private final Games games;
  private final SidePayments sidePayments;
  private final DemoTournament tournament;
  private final DemoBooks books;
  private final DemoSignUps signUps;

  DemoClub(
      Clubs clubs,
      Seasons seasons,
      Players roster,
      Competitions competitions,
      Games games,
      SidePayments sidePayments,
      DemoTournament tournament,
      DemoBooks books,
      DemoSignUps signUps) {
    this.seasons = seasons;
    this.roster = roster;
    this.competitions = competitions;
    this.clubs = clubs;
    this.games = games;
    this.sidePayments = sidePayments;
    this.tournament = tournament;
    this.books = books;
    this.signUps = signUps;
  }

  /** Runs before the port opens, so that nobody sees a half-made club. */
  void onStart(@Observes StartupEvent start, Secrets secrets, Logins logins) {
    if (secrets.demoToken().isPresent()) {
      ensure();
    } else {
      logins.endDemo();
    }
  }

  /**
   * Returns the sample club's id, making the club first if need be. It uses one transaction, so
   * that an interrupted start leaves nothing behind.
   */
  public UUID ensure() {
    return QuarkusTransaction.requiringNew()
        .timeout(SECONDS_ALLOWED)
        .call(() -> LoggedEvent.clubFoundedBy(AUTHOR).orElseGet(this::found));
  }

  private UUID found() {
    System.out.println("Playing the demo club's first " + WEEKS + " weeks...");
    LocalDate lastFriday =
        LocalDate.now(HONG_KONG).minusDays(1).with(TemporalAdjusters.previous(DayOfWeek.FRIDAY));
    LocalDate first = lastFriday.minusWeeks(WEEKS - 1);
    Author founder = author(first.minusDays(1));
    UUID club =
        clubs.found(
            new Clubs.NewClub("Jade Sparrow Club 翠雀會", "HKD", Visibility.PUBLIC, HONG_KONG, null),
            founder);
    List<UUID> players = PLAYERS.stream().map(name -> roster.add(club, name, founder)).toList();

    seasons.add(
        club,
        new Seasons.NewSeason("First league 第一季", first, first.plusWeeks(WEEKS / 2).minusDays(1)),
        founder);
    seasons.add(
        club,
        new Seasons.NewSeason(
            "Second league 第二季", first.plusWeeks(WEEKS / 2), lastFriday.plusWeeks(WEEKS)),
        founder);

    Random random = new Random(1);
    for (int week = 0; week < WEEKS; week++) {
      LocalDate date = first.plusWeeks(week);
      Author organiser = author(date);
      Programme programme = Programme.forWeek(week);

      List<UUID> present = new ArrayList<>(players);
      Collections.shuffle(present, random);
      List<UUID> came = present.subList(0, Math.min(present.size(), 4 * programme.tables() + 2));
      UUID competition = competitions.create(club, programme.on(date, came), organiser);
      for (int table = 0; table < programme.tables(); table++) {
        UUID game = games.start(competition, present.subList(4 * table, 4 * table + 4), organiser);
        boolean stillPlaying = week == WEEKS - 1 && table == programme.tables() - 1;
        DemoTable playing = new DemoTable(games, game, organiser, random);
        playing.play(stillPlaying ? HANDS_SO_FAR : Game.MOST_HANDS);
        if (stillPlaying) {
          playing.callAndPay(sidePayments);
        }
      }
      books.afterNight(week, competition, players, came, organiser);
    }
    tournament.hold(club, PLAYERS, lastFriday.plusDays(1), author(lastFriday.plusDays(1)), random);
    signUps.announce(
        club,
        LocalDate.now(HONG_KONG),
        players.stream().filter(player -> !player.equals(players.get(VISITORS_PLAYER))).toList(),
        Author.now(AUTHOR));
    return club;
  }

  /**
   * An author with a simulated clock, which starts at seven in the evening and advances a little at
   * each reading.
   */
  private static Author author(LocalDate date) {
    Instant opening = date.atTime(19, 0).atZone(HONG_KONG).toInstant();
    AtomicInteger looks = new AtomicInteger();
    return new Author(AUTHOR, () -> opening.plus(Duration.ofMinutes(4L * looks.getAndIncrement())));
  }
}
