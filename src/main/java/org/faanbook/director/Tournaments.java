package org.faanbook.director;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.faanbook.app.Basis;
import org.faanbook.journal.Author;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.faanbook.tournament.Format;
import org.faanbook.tournament.LooseEnds;
import org.faanbook.tournament.Measure;
import org.faanbook.tournament.Placing;
import org.faanbook.tournament.TournamentEvent;
import org.jspecify.annotations.Nullable;

/** A tournament's format, its lots, hiding its results, and finishing it. */
@ApplicationScoped
@Transactional
public class Tournaments {
  private static final SecureRandom CHANCE = new SecureRandom();

  public void setFormat(UUID id, Format.FormatChange asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    director.write(new TournamentEvent.FormatSet(id, director.tournament().format().with(asked)));
  }

  /** Each player's lot is drawn once, so nobody can draw until they like the result. */
  public void drawLots(UUID id, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    if (!director.tournament().format().tieBreaks().contains(Measure.LOTS)) {
      throw Fault.OUT_OF_TURN.because("ranking.lots-unused");
    }
    List<UUID> players =
        new ArrayList<>(director.loaded().placings().stream().map(Placing::player).toList());
    players.removeAll(director.tournament().lots());
    if (players.isEmpty()) {
      throw Fault.ALREADY_DONE.because("ranking.lots-drawn");
    }
    Collections.shuffle(players, CHANCE);
    director.write(new TournamentEvent.LotsDrawn(id, players));
  }

  /** Hides the standings, and the games from this round on. The default is the latest round. */
  public void hide(UUID id, @Nullable Integer fromRound, Author author) {
    TournamentWriter director = TournamentWriter.openEvenIfFinished(id, author);
    int rounds = director.loaded().rounds();
    director.write(
        new TournamentEvent.ResultsHidden(
            id,
            Range.check(
                "fromRound", requireNonNullElse(fromRound, Math.max(1, rounds)), 1, rounds + 1)));
  }

  /** A voided tournament can be revealed too, or its players' own pages would stay closed. */
  public void reveal(UUID id, Author author) {
    TournamentWriter director = TournamentWriter.openEvenIfVoided(id, author);
    if (director.loaded().competition().hiddenFromRound != null) {
      director.write(new TournamentEvent.ResultsRevealed(id));
    }
  }

  /** The basis, if given, makes sure that the director has seen the present warnings. */
  public void finish(UUID id, @Nullable String basis, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    director.proceedings().requireAllPlayed();
    Basis.require(basis, () -> Basis.of(LooseEnds.of(director.proceedings())));
    director.write(new TournamentEvent.Finished(id));
  }

  public void reopen(UUID id, String reason, Author author) {
    TournamentWriter director = TournamentWriter.openEvenIfFinished(id, author);
    if (director.loaded().competition().sealHash == null) {
      throw Fault.OUT_OF_TURN.because("tournament.not-finished");
    }
    director.write(new TournamentEvent.Reopened(id, director.keepReason(reason)));
  }
}
