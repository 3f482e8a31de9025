package org.faanbook.admin;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.competition.CompetitionCreated;
import org.faanbook.competition.CompetitionEvent;
import org.faanbook.game.GameEvent;
import org.faanbook.game.PlayedHand;
import org.faanbook.game.Referee;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Score;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;

/**
 * Scores a club's hands again as its log is read, and notes those that now come out differently.
 */
public final class Rescorer {
  /** The rules of each competition, from the log itself, so that no database is needed. */
  private final Map<UUID, Rules> rulesOf = new HashMap<>();

  private final Map<UUID, UUID> competitionOf = new HashMap<>();
  private final Map<Rules, Rules> distinctRules = new HashMap<>();
  private final List<Audit.Finding> differences = new ArrayList<>();

  private long scored;

  public long scored() {
    return scored;
  }

  public List<Audit.Finding> differences() {
    return List.copyOf(differences);
  }

  public void check(LoggedEvent logged, Event event) {
    if (event instanceof CompetitionCreated created) {
      rulesOf.put(
          created.competition(), distinctRules.computeIfAbsent(created.rules(), same -> same));
    } else if (event instanceof CompetitionEvent.Amended amended && amended.rules() != null) {
      rulesOf.put(amended.competition(), amended.rules());
    } else if (event instanceof GameEvent.Started started) {
      competitionOf.put(started.game(), started.competition());
    } else if (event instanceof GameEvent.Repriced repriced) {
      repriced.hands().forEach(hand -> check(logged, repriced.game(), hand));
    } else if (event instanceof GameEvent.HandRecorded recorded) {
      check(logged, recorded.game(), recorded.hand());
    } else if (event instanceof GameEvent.HandCorrected corrected) {
      check(logged, corrected.game(), corrected.hand());
      corrected.replayed().forEach(hand -> check(logged, corrected.game(), hand));
    } else if (event instanceof GameEvent.SeatsSwapped swapped) {
      swapped.hands().forEach(hand -> check(logged, swapped.game(), hand));
    }
  }

  private void check(LoggedEvent logged, UUID game, PlayedHand stored) {
    scored++;
    Rules rules = requireNonNull(rulesOf.get(competitionOf.get(game)));
    Referee referee = new Referee(logged.clubId, rules, stored.chairs(), stored.deal());
    try {
      PlayedHand again = referee.judge(stored.id(), stored.entry());
      if (!again.transfers().equals(stored.transfers()) || !faan(again).equals(faan(stored))) {
        note(logged, Message.of("log.repriced", logged.seq));
      }
    } catch (Refusal refusal) {
      note(logged, Message.of("log.now-refused", logged.seq, refusal.reason()));
    }
  }

  private static List<Integer> faan(PlayedHand hand) {
    return hand.scores().stream().map(Score::faan).toList();
  }

  private void note(LoggedEvent logged, Message detail) {
    if (differences.size() < Audit.MAX_LISTED) {
      differences.add(new Audit.Finding(logged.clubId, logged.seq, null, detail));
    }
  }
}
