package org.faanbook.play.web;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.game.Entry;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.HouseNames;
import org.faanbook.projection.Names;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Score;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * A hand told in a few words.
 *
 * @param faan null where nobody won
 * @param reasons the patterns, or that the faan were counted at the table, and then any note
 */
public record HandSummaryModel(
    Message headline, @Nullable Message faan, List<Message> reasons, @Nullable String note) {

  public HandSummaryModel(Message headline, @Nullable Message faan, List<Message> reasons) {
    this(headline, faan, reasons, null);
  }

  public static HandSummaryModel of(PlayedHand hand, Names names) {
    HandSummaryModel told = withoutNote(hand, names);
    UUID noteText = hand.entry().noteText();
    if (noteText == null) {
      return told;
    }
    String note = KeptText.read(noteText);
    List<Message> reasons =
        Stream.concat(told.reasons.stream(), Stream.of(Message.of("story.note", note))).toList();
    return new HandSummaryModel(told.headline, told.faan, reasons, note);
  }

  private static HandSummaryModel withoutNote(PlayedHand hand, Names names) {
    Entry entry = hand.entry();
    if (entry instanceof Entry.FalseWin falseWin) {
      return new HandSummaryModel(
          Message.of("story.false-win", names.of(falseWin.offender())), null, List.of());
    }
    if (entry instanceof Entry.Win win) {
      return of(win, hand.scores().get(0), names);
    }
    UUID discarder = entry.discarder();
    if (discarder == null) {
      return new HandSummaryModel(Message.of("story.draw"), null, List.of());
    }
    List<String> winners = new ArrayList<>();
    List<Message> reasons = new ArrayList<>();
    for (int index = 0; index < entry.wins().size(); index++) {
      Entry.Win win = entry.wins().get(index);
      String winner = names.of(win.winner());
      winners.add(winner);
      reasons.add(
          Message.of(
              "story.one-of-several", winner, reasons(win, hand.scores().get(index), names)));
    }
    List<Integer> faan = hand.scores().stream().map(Score::faan).toList();
    return new HandSummaryModel(
        Message.of("story.won-off", winners, names.of(discarder)),
        Message.of("story.faan", faan),
        reasons);
  }

  static HandSummaryModel of(Entry.Win win, Score score, Names names) {
    String winner = names.of(win.winner());
    UUID discarder = win.discarder();
    Message headline =
        discarder == null
            ? Message.of("story.self-draw", winner)
            : Message.of(
                win.claim().robbedKong() ? "story.robbed" : "story.won-off",
                winner,
                names.of(discarder));
    return new HandSummaryModel(
        headline, Message.of("story.faan", score.faan()), reasons(win, score, names));
  }

  private static List<Message> reasons(Entry.Win win, Score score, Names names) {
    List<Message> reasons = new ArrayList<>(HouseNames.labels(score));
    if (reasons.isEmpty()) {
      reasons.add(
          Message.of(win.claim() instanceof Claim.Counted ? "story.counted" : "story.chicken"));
    }
    UUID liable = win.liable();
    if (liable != null) {
      reasons.add(Message.of("story.liable", names.of(liable)));
    }
    return reasons;
  }
}
