package org.faanbook.director.web;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.faanbook.app.Basis;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.text.Message;
import org.faanbook.tournament.DrawReview;
import org.faanbook.tournament.LooseEnds;
import org.faanbook.tournament.Measure;
import org.faanbook.tournament.Schedule;
import org.faanbook.tournament.Seal;
import org.faanbook.tournament.Seating;
import org.faanbook.tournament.TableResult;
import org.faanbook.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/**
 * What the director's controls on the Rounds page need to know.
 *
 * @param seating the id of the seating that the draw form starts with
 * @param byes whether the draw form starts with byes instead of fillers
 * @param gaps where the latest round no longer fits the entrants
 * @param untouched whether no table of the latest round has started
 * @param odd how many players are left over from full tables
 * @param finishWarnings what is still open, which the director should know before finishing
 */
public record ControlsModel(
    int nextRound,
    String seating,
    boolean byes,
    List<Message> gaps,
    boolean untouched,
    int odd,
    @Nullable Schedule schedule,
    boolean lotsToDraw,
    @Nullable Integer hiddenFromRound,
    int hideFrom,
    List<Message> finishWarnings,
    String finishBasis,
    @Nullable Seal seal) {

  static ControlsModel of(LoadedTournament loaded) {
    Tournament tournament = loaded.tournament();
    int rounds = loaded.rounds();
    List<TableResult> tables = loaded.proceedings().tablesIn(rounds);
    boolean playing = rounds > 0 && tables.stream().anyMatch(TableResult::open);
    boolean moreToCome = rounds < requireNonNullElse(tournament.format().plannedRounds(), 0);
    LooseEnds looseEnds = LooseEnds.of(loaded.proceedings());
    return new ControlsModel(
        rounds + 1,
        nextSeating(tournament).id(),
        rounds > 0 && !tournament.latestRound().byes().isEmpty(),
        rounds > 0 && (playing || tables.isEmpty())
            ? DraftModel.gaps(DrawReview.ofRound(rounds, loaded.proceedings()), loaded.names())
            : List.of(),
        rounds > 0 && tables.stream().allMatch(TableResult::waiting),
        tournament.contenders().size() % 4,
        tournament.schedule(),
        tournament.format().tieBreaks().contains(Measure.LOTS)
            && loaded.placings().stream()
                .anyMatch(each -> !tournament.lots().contains(each.player())),
        loaded.competition().hiddenFromRound,
        rounds == 0 || (moreToCome && !playing) ? rounds + 1 : rounds,
        looseEnds.warnings(),
        Basis.of(looseEnds),
        loaded.competition().seal());
  }

  /** A schedule that covers the next round comes first, and then the latest round's seating. */
  private static Seating nextSeating(Tournament tournament) {
    Schedule schedule = tournament.schedule();
    if (schedule != null && schedule.lastRound() > tournament.rounds().size()) {
      return Seating.SCHEDULE;
    }
    return tournament.rounds().isEmpty() || tournament.latestRound().seating() == Seating.SCHEDULE
        ? Seating.NO_REPEATS
        : tournament.latestRound().seating();
  }
}
