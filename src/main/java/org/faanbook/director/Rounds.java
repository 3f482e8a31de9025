package org.faanbook.director;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.app.PlayerRatings;
import org.faanbook.club.Event;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.Author;
import org.faanbook.play.Games;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.seating.SeatingPlan;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.faanbook.tournament.Clock;
import org.faanbook.tournament.DraftNotes;
import org.faanbook.tournament.Draw;
import org.faanbook.tournament.DrawTerms;
import org.faanbook.tournament.Format;
import org.faanbook.tournament.Lineup;
import org.faanbook.tournament.Publication;
import org.faanbook.tournament.PublishedRound;
import org.faanbook.tournament.Roll;
import org.faanbook.tournament.Schedule;
import org.faanbook.tournament.Seating;
import org.faanbook.tournament.TournamentEvent;
import org.jspecify.annotations.Nullable;

/** Drawing a round, publishing it, and running its clock. */
@ApplicationScoped
@Transactional
public class Rounds {
  private final PlayerRatings ratings;

  Rounds(PlayerRatings ratings) {
    this.ratings = ratings;
  }

  /**
   * A change to the latest round's clock.
   *
   * @param table by default the whole room
   * @param minutes what extend adds, shorten takes off, or reset sets
   */
  public record ClockChange(
      Clock.ClockAction action, @Nullable Integer table, @Nullable Integer minutes) {}

  /** Draws and publishes at once. Returns the round's number. */
  public int seat(UUID id, DrawTerms terms, Author author) {
    return seat(id, terms, false, author);
  }

  public int seat(UUID id, DrawTerms terms, boolean byRating, Author author) {
    Comparator<UUID> seeding = seeding(id, terms, byRating);
    TournamentWriter director = openWithFillers(id, terms, author);
    Lineup.PlannedDraw drawn = new Lineup(director.proceedings(), terms, seeding).drawWithPlan();
    return publish(director, drawn.draw(), drawn.newPlan());
  }

  public void draft(UUID id, DrawTerms terms, boolean byRating, Author author) {
    Comparator<UUID> seeding = seeding(id, terms, byRating);
    TournamentWriter director = openWithFillers(id, terms, author);
    Lineup.PlannedDraw drawn = new Lineup(director.proceedings(), terms, seeding).drawWithPlan();
    String facts = new DraftBasis(drawn.draw(), director.proceedings()).currentFacts();
    director.write(new TournamentEvent.RoundDrafted(id, drawn.draw()));
    director.write(new TournamentEvent.DraftNoted(id, new DraftNotes(facts, drawn.newPlan())));
  }

  public void swap(UUID id, UUID first, UUID second, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    Draw draft = draftOf(director);
    Roll roll = new Roll(director.tournament());
    roll.get("first", first);
    roll.get("second", second);
    Draw swapped = draft.swap(first, second);
    if (swapped.tables().equals(draft.tables())) {
      throw Fault.BAD_VALUE.at("second", "draw.swap-seated");
    }
    director.write(new TournamentEvent.RoundDrafted(id, swapped));
  }

  /**
   * The attempt and the basis, if given, make sure that this is the draft that the director saw.
   * The basis also makes sure that it is not stale.
   */
  public int publishDraft(
      UUID id, @Nullable Integer attempt, @Nullable String basis, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    Draw draft = draftOf(director);
    new DraftBasis(draft, director.proceedings()).require(basis);
    if (attempt != null && attempt != draft.attempt()) {
      throw Fault.OUT_OF_TURN.at("attempt", "draw.drawn-again");
    }
    DraftNotes notes = director.tournament().draftNotes();
    return publish(director, draft, notes == null ? null : notes.plan());
  }

  public void discardDraft(UUID id, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    draftOf(director);
    director.write(new TournamentEvent.DraftDiscarded(id));
  }

  public void loadSchedule(UUID id, String text, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    director.write(
        new TournamentEvent.ScheduleLoaded(
            id, Schedule.read(text, director.tournament(), director.loaded().names()::plain)));
  }

  public void changeClock(UUID id, ClockChange asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    PublishedRound round = director.tournament().latestRound();
    boolean needsMinutes =
        asked.action() == Clock.ClockAction.EXTEND || asked.action() == Clock.ClockAction.SHORTEN;
    if (needsMinutes && asked.minutes() == null) {
      throw Fault.MISSING_FIELD.at("minutes", "request.missing-field", "minutes");
    }
    Duration time =
        Duration.ofMinutes(
            Range.check(
                "minutes",
                requireNonNullElse(asked.minutes(), director.tournament().format().roundMinutes()),
                1,
                Format.MOST_MINUTES));
    Instant now = author.clock().instant().truncatedTo(ChronoUnit.MILLIS);
    Integer table = asked.table();
    if (table != null
        && director.proceedings().tablesIn(round.number()).stream()
            .noneMatch(each -> each.number() == table)) {
      throw Fault.BAD_VALUE.at("table", "round.no-such-table", table);
    }
    Clock clock =
        table == null
            ? round.clock().after(asked.action(), time, now)
            : round.clock().after(asked.action(), table, time, now);
    director.write(new TournamentEvent.ClockSet(id, round.number(), clock));
  }

  private Comparator<UUID> seeding(UUID id, DrawTerms terms, boolean byRating) {
    if (!byRating) {
      return Comparator.comparingInt(unused -> 0);
    }
    if (terms.seating() != Seating.SWISS && terms.seating() != Seating.KNOCK_OUT) {
      throw Fault.BAD_VALUE.at("seed", "rating.seeds-only-some");
    }
    return ratings.strongestFirst(CompetitionRow.get(id).clubId);
  }

  /** Opens the tournament, having first entered any fillers that these terms need. */
  private static TournamentWriter openWithFillers(UUID id, DrawTerms terms, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    int missing = new Lineup(director.proceedings(), terms).fillersShort();
    if (missing == 0) {
      return director;
    }
    Entrants.addFillers(director, missing);
    return TournamentWriter.open(id, author);
  }

  private static int publish(TournamentWriter director, Draw draw, @Nullable SeatingPlan newPlan) {
    Games.requireRoomIn(director.loaded().competition(), draw.tables().size());
    for (Event event :
        Publication.of(
            draw, director.proceedings(), UUID::randomUUID, director.loaded().names()::of)) {
      director.write(event instanceof GameEvent.Reseated reseated ? asLogged(reseated) : event);
      if (event instanceof GameEvent.Started started) {
        TableSlips.follow(started);
      }
    }
    if (newPlan != null) {
      director.write(new TournamentEvent.PlanAdopted(director.tournament().id(), newPlan));
    }
    return draw.round();
  }

  /** Names the unseated players by the ids that the game knows, which a merge may have replaced. */
  private static GameEvent.Reseated asLogged(GameEvent.Reseated event) {
    return new GameEvent.Reseated(
        event.game(),
        event.chairs(),
        GameRow.get(event.game()).players.stream()
            .filter(player -> !event.chairs().contains(player))
            .toList());
  }

  private static Draw draftOf(TournamentWriter director) {
    return Optional.ofNullable(director.tournament().draft())
        .orElseThrow(() -> Fault.OUT_OF_TURN.because("draw.no-draft"));
  }
}
