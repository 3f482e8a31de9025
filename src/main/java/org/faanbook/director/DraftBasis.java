package org.faanbook.director;

import java.util.Optional;
import org.faanbook.app.Basis;
import org.faanbook.text.Fault;
import org.faanbook.tournament.DraftNotes;
import org.faanbook.tournament.Draw;
import org.faanbook.tournament.DrawFacts;
import org.faanbook.tournament.Proceedings;
import org.jspecify.annotations.Nullable;

/** Tells whether a tournament's draft still rests on the facts that it was drawn from. */
public record DraftBasis(Draw draft, Proceedings now) {

  public static Optional<DraftBasis> of(Proceedings now) {
    return Optional.ofNullable(now.tournament().draft()).map(draft -> new DraftBasis(draft, now));
  }

  /** It covers the seats too, so a draft that somebody else has changed is not published unseen. */
  public String basis() {
    DraftNotes notes = now.tournament().draftNotes();
    return Basis.of(draft, notes == null ? null : notes.facts());
  }

  /** A draft from an older log has no notes, so it is stale if it could depend on the standings. */
  public boolean stale() {
    DraftNotes notes = now.tournament().draftNotes();
    boolean factsChanged =
        notes == null ? draft.terms().usesStandings() : !notes.facts().equals(currentFacts());
    return factsChanged || DrawFacts.seatsAreOvertaken(draft, now);
  }

  String currentFacts() {
    return Basis.of(DrawFacts.of(draft, now));
  }

  /** A request without a basis is not checked. */
  void require(@Nullable String sent) {
    if (sent != null && stale()) {
      throw Fault.STALE_PREVIEW.at("basis", "draw.stale");
    }
    Basis.require(sent, this::basis);
  }
}
