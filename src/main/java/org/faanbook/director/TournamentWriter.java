package org.faanbook.director;

import java.util.UUID;
import org.faanbook.app.ClubWriter;
import org.faanbook.club.Event;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.journal.Author;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.faanbook.tournament.Proceedings;
import org.faanbook.tournament.Tournament;

/** A tournament, locked and open for its director's changes. */
record TournamentWriter(ClubWriter clubWriter, LoadedTournament loaded) {
  static TournamentWriter open(UUID id, Author author) {
    TournamentWriter director = openEvenIfFinished(id, author);
    director.loaded.competition().requireUnfinished();
    return director;
  }

  static TournamentWriter openEvenIfFinished(UUID id, Author author) {
    TournamentWriter director = openEvenIfVoided(id, author);
    director.loaded.competition().requireNotVoid();
    return director;
  }

  static TournamentWriter openEvenIfVoided(UUID id, Author author) {
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(id).clubId, author);
    if (CompetitionRow.get(id).kind != CompetitionKind.TOURNAMENT) {
      throw Fault.BAD_VALUE.because("tournament.not-one");
    }

    return new TournamentWriter(writer, LoadedTournament.of(id));
  }

  Tournament tournament() {
    return loaded.tournament();
  }

  Proceedings proceedings() {
    return loaded.proceedings();
  }

  UUID keepReason(String reason) {
    return clubWriter.keepRemark(TypedText.reason("reason", reason));
  }

  /** Call this after any change to who is checked in, so that an empty chair earns no place. */
  void recordAbsences() {
    LoadedTournament.of(tournament().id()).proceedings().changedAbsences().ifPresent(this::write);
  }

  void write(Event event) {
    clubWriter.write(event);
  }
}
