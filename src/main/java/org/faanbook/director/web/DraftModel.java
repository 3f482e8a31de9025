package org.faanbook.director.web;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.faanbook.director.DraftBasis;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.Names;
import org.faanbook.text.Message;
import org.faanbook.tournament.Cut;
import org.faanbook.tournament.Draw;
import org.faanbook.tournament.DrawReview;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.Seating;
import org.faanbook.web.Choice;
import org.jspecify.annotations.Nullable;

/** A draft, with its flaws put into words. */
public record DraftModel(
    Draw draw,
    String basis,
    boolean stale,
    List<List<RoundModel.Seat>> tables,
    List<Message> findings,
    List<Choice> players) {
  private static final int MAX_PAIRS = 20;

  static @Nullable DraftModel of(LoadedTournament loaded) {
    Draw draw = loaded.tournament().draft();
    if (draw == null) {
      return null;
    }
    Names names = loaded.names();
    DrawReview review = DrawReview.of(draw, loaded.proceedings());
    List<Message> findings = new ArrayList<>();
    findings.add(
        Message.of("draw.repeats", review.repeats().size(), pairs(review.repeats(), names)));
    findings.add(
        Message.of(
            "draw.clashes", review.teamClashes().size(), pairs(review.teamClashes(), names)));
    findings.add(
        review.windSpread() <= 1
            ? Message.of("draw.winds-even")
            : Message.of("draw.winds-uneven", review.windSpread()));
    List<UUID> fillers =
        loaded.tournament().entrants().stream()
            .filter(Entrant::filler)
            .map(Entrant::player)
            .filter(draw.seated()::contains)
            .toList();
    addNames(findings, "draw.fillers", fillers, names);
    addNames(findings, "draw.byes", draw.byes(), names);
    addNames(
        findings,
        "draw.moved",
        draw.terms().seating() == Seating.MEND ? review.moved() : List.of(),
        names);
    findings.addAll(gaps(review, names));
    if (draw.round() > loaded.rounds() && !loaded.proceedings().playing().isEmpty()) {
      findings.add(Message.of("round.still-playing", loaded.proceedings().playing()));
    }
    Cut cut = draw.cut();
    if (cut != null) {
      findings.add(Message.of("ranking.cut-note", draw.round(), cut.players().size(), cut.carry()));
      if (loaded.tournament().provisional()) {
        findings.add(Message.of("draw.cut-while-appeal"));
      }
      if (cut.byLots()) {
        findings.add(Message.of("draw.cut-by-chance"));
      }
    }
    DraftBasis basis = new DraftBasis(draw, loaded.proceedings());
    return new DraftModel(
        draw,
        basis.basis(),
        basis.stale(),
        draw.tables().stream().map(table -> RoundModel.seats(table, names)).toList(),
        findings,
        DirectorPages.entrants(loaded, Entrant::present));
  }

  /** Names those who are checked in without a seat, and those who are seated but have gone. */
  static List<Message> gaps(DrawReview review, Names names) {
    List<Message> gaps = new ArrayList<>();
    addNames(gaps, "draw.unseated", review.unseated(), names);
    addNames(gaps, "draw.absent", review.absent(), names);
    return gaps;
  }

  private static void addNames(
      List<Message> findings, String key, List<UUID> players, Names names) {
    if (!players.isEmpty()) {
      findings.add(Message.of(key, players.stream().map(names::of).toList()));
    }
  }

  private static List<Message> pairs(List<List<UUID>> pairs, Names names) {
    List<Message> shown =
        new ArrayList<>(
            pairs.stream()
                .limit(MAX_PAIRS)
                .map(pair -> Message.of("draw.pair", names.of(pair.get(0)), names.of(pair.get(1))))
                .toList());
    if (pairs.size() > MAX_PAIRS) {
      shown.add(Message.of("as-typed", "…"));
    }
    return shown;
  }
}
