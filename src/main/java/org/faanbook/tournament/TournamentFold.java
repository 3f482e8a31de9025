package org.faanbook.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.seating.SeatingPlan;
import org.jspecify.annotations.Nullable;

/** Works out where a tournament stands after one more event. */
final class TournamentFold {
  private final UUID id;
  private final Map<UUID, Entrant> entrants;
  private final List<PublishedRound> rounds;
  private final List<Penalty> penalties;
  private final List<Appeal> appeals;
  private final List<UUID> lots;
  private final List<UUID> reopenings;
  private final List<Absence> absences;
  private final List<Handover> handovers;
  private Format format;
  private @Nullable Schedule schedule;
  private @Nullable Draw draft;
  private @Nullable DraftNotes draftNotes;
  private @Nullable SeatingPlan plan;

  TournamentFold(Tournament before) {
    id = before.id();
    entrants = before.byPlayer();
    rounds = new ArrayList<>(before.rounds());
    penalties = new ArrayList<>(before.penalties());
    appeals = new ArrayList<>(before.appeals());
    lots = new ArrayList<>(before.lots());
    reopenings = new ArrayList<>(before.reopenings());
    format = before.format();
    schedule = before.schedule();
    draft = before.draft();
    draftNotes = before.draftNotes();
    plan = before.plan();
    absences = new ArrayList<>(before.absences());
    handovers = new ArrayList<>(before.handovers());
  }

  Tournament apply(TournamentEvent event) {
    if (event instanceof TournamentEvent.FormatSet set) {
      setFormat(set.format());
    } else if (event instanceof TournamentEvent.EntrantsChanged changed) {
      changed.entrants().forEach(entrant -> entrants.put(entrant.player(), entrant));
    } else if (event instanceof TournamentEvent.EntrantsRemoved removed) {
      removed.players().forEach(entrants::remove);
      draft = null;
    } else if (event instanceof TournamentEvent.Substituted substituted) {
      substitute(substituted.leaving(), substituted.taking());
    } else if (event instanceof TournamentEvent.AbsencesSet set) {
      absences.removeIf(each -> each.round() == set.round());
      set.players().forEach(player -> absences.add(new Absence(player, set.round())));
    } else if (event instanceof TournamentEvent.ChairHandedOver handed) {
      handOver(handed.handover());
    } else {
      applyToRounds(event);
    }
    return new Tournament(
        id,
        format,
        List.copyOf(entrants.values()),
        schedule,
        draft,
        List.copyOf(rounds),
        List.copyOf(penalties),
        List.copyOf(appeals),
        List.copyOf(lots),
        List.copyOf(reopenings),
        draft == null ? null : draftNotes,
        plan,
        List.copyOf(absences),
        List.copyOf(handovers));
  }

  private void applyToRounds(TournamentEvent event) {
    if (event instanceof TournamentEvent.ScheduleLoaded loaded) {
      schedule = loaded.schedule();
    } else if (event instanceof TournamentEvent.RoundDrafted drafted) {
      draft = drafted.draw();
    } else if (event instanceof TournamentEvent.DraftNoted noted) {
      draftNotes = noted.notes();
    } else if (event instanceof TournamentEvent.DraftDiscarded) {
      draft = null;
    } else if (event instanceof TournamentEvent.PlanAdopted adopted) {
      plan = adopted.plan();
    } else if (event instanceof TournamentEvent.RoundPublished published) {
      publish(published.draw());
    } else if (event instanceof TournamentEvent.ClockSet set) {
      setClock(set.round(), set.clock());
    } else {
      applyRuling(event);
    }
  }

  /**
   * Applies the directors' decisions. Hiding results and finishing are not handled here: they are
   * kept on the competition, because its games must check them too.
   */
  private void applyRuling(TournamentEvent event) {
    if (event instanceof TournamentEvent.PenaltyGiven given) {
      penalties.add(given.penalty());
    } else if (event instanceof TournamentEvent.PenaltyCancelled cancelled) {
      penalties.replaceAll(
          each ->
              each.id().equals(cancelled.penalty())
                  ? each.cancelled(cancelled.reasonText())
                  : each);
    } else if (event instanceof TournamentEvent.AppealLodged lodged) {
      appeals.add(lodged.appeal());
    } else if (event instanceof TournamentEvent.AppealDecided decided) {
      appeals.replaceAll(
          each ->
              each.id().equals(decided.appeal())
                  ? each.decided(decided.upheld(), decided.reasonText())
                  : each);
    } else if (event instanceof TournamentEvent.LotsDrawn drawn) {
      lots.addAll(drawn.players());
    } else if (event instanceof TournamentEvent.Reopened reopened) {
      reopenings.add(reopened.reasonText());
    } else {
      throw new IllegalStateException("A tournament cannot take " + event);
    }
  }

  /**
   * Sets the format. If nobody has touched the latest round's clock, it takes the new round length.
   */
  private void setFormat(Format changed) {
    if (!rounds.isEmpty()
        && rounds.get(rounds.size() - 1).clock().equals(Clock.of(format.roundMinutes()))) {
      setClock(rounds.size(), Clock.of(changed.roundMinutes()));
    }
    format = changed;
  }

  private void substitute(Entrant leaving, Entrant taking) {
    entrants.put(leaving.player(), leaving);
    entrants.put(taking.player(), taking);
    // A draft that seats the leaver can no longer be published.
    draft = null;
    rounds.replaceAll(
        round -> {
          Cut cut = round.cut();
          return new PublishedRound(
              round.number(),
              round.seating(),
              round.attempt(),
              round.byes(),
              cut == null ? null : cut.admitting(leaving.player(), taking.player()),
              round.clock());
        });
  }

  /** A player has at most one handover in a game, so a later one replaces it. */
  private void handOver(Handover handover) {
    handovers.removeIf(
        each -> each.game().equals(handover.game()) && each.leaving().equals(handover.leaving()));
    handovers.add(handover);
  }

  private void publish(Draw draw) {
    Seating seating = draw.terms().seating();
    Clock clock = Clock.of(format.roundMinutes());
    if (draw.round() == rounds.size()) {
      PublishedRound earlier = rounds.remove(rounds.size() - 1);
      seating = seating == Seating.MEND ? earlier.seating() : seating;
      clock = earlier.clock();
    }
    rounds.add(
        new PublishedRound(draw.round(), seating, draw.attempt(), draw.byes(), draw.cut(), clock));
    draft = null;
  }

  private void setClock(int number, Clock clock) {
    PublishedRound round = rounds.get(number - 1);
    rounds.set(
        number - 1,
        new PublishedRound(
            number, round.seating(), round.attempt(), round.byes(), round.cut(), clock));
  }
}
