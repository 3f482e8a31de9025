package org.faanbook.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.rules.Rules;
import org.jspecify.annotations.Nullable;

/** Works out where a game stands from its events. */
final class GameFold {
  private final List<PlayedHand> hands = new ArrayList<>();
  private final List<UUID> chairs = new ArrayList<>();
  private final Set<UUID> players = new LinkedHashSet<>();
  private final List<SidePayment> sidePayments = new ArrayList<>();
  private boolean dropIn;
  private @Nullable Deal setDeal;
  private boolean finished;
  private @Nullable Paper paper;

  private GameFold() {}

  static Game of(List<GameEvent> events, UUID club, Rules rules) {
    GameFold fold = new GameFold();
    events.forEach(fold::apply);
    return new Game(
        events.get(0).game(),
        club,
        rules,
        List.copyOf(fold.chairs),
        List.copyOf(fold.players),
        List.copyOf(fold.hands),
        fold.setDeal,
        events.size(),
        fold.finished,
        fold.paper,
        fold.dropIn,
        List.copyOf(fold.sidePayments));
  }

  private void apply(GameEvent event) {
    if (event instanceof GameEvent.Started started) {
      chairs.addAll(started.chairs());
      dropIn = started.dropIn();
    } else if (event instanceof GameEvent.HandRecorded recorded) {
      hands.add(recorded.hand());
      setDeal = null;
    } else if (event instanceof GameEvent.HandCorrected corrected) {
      correct(corrected);
    } else if (event instanceof GameEvent.SeatsSwapped swapped) {
      Collections.copy(chairs, swapped.chairs());
      replace(swapped.hands());
    } else if (event instanceof GameEvent.Repriced repriced) {
      replace(repriced.hands());
      paper = repriced.paper();
    } else if (event instanceof GameEvent.ChairTaken taken) {
      chairs.set(taken.chair(), taken.player());
    } else if (event instanceof GameEvent.DealSet set) {
      setDeal = set.deal();
    } else if (event instanceof GameEvent.Reseated reseated) {
      Collections.copy(chairs, reseated.chairs());
      reseated.unseated().forEach(players::remove);
    } else if (event instanceof GameEvent.SidePaid paid) {
      sidePayments.add(paid.payment());
    } else if (event instanceof GameEvent.SidePaymentVoided voided) {
      sidePayments.removeIf(each -> each.id().equals(voided.payment()));
    } else if (!(event instanceof GameEvent.Voided || event instanceof GameEvent.Restored)) {
      endOrResume(event);
    }
    players.addAll(chairs);
  }

  private void endOrResume(GameEvent event) {
    if (event instanceof GameEvent.Finished || event instanceof GameEvent.Cancelled) {
      finished = true;
    } else if (event instanceof GameEvent.TotalsEntered entered) {
      finished = true;
      paper = entered.paper();
    } else if (event instanceof GameEvent.Resumed) {
      finished = false;
      paper = null;
    } else {
      throw new IllegalStateException("A game cannot take " + event);
    }
  }

  private void correct(GameEvent.HandCorrected event) {
    switch (event.change()) {
      case REPLACED, RESEATED, REPRICED -> replace(List.of(event.hand()));
      case VOIDED -> hands.remove(event.number() - 1);
      case INSERTED, RESTORED -> hands.add(event.number() - 1, event.hand());
    }
    replace(event.replayed());
    if (setDeal == null && event.restoresDeal(hands.size())) {
      setDeal = event.hand().deal();
    } else if (event.usesUpDeal(setDeal, hands.size())) {
      setDeal = null;
    }
  }

  private void replace(List<PlayedHand> changed) {
    Map<UUID, PlayedHand> byId =
        changed.stream().collect(Collectors.toMap(PlayedHand::id, hand -> hand));
    hands.replaceAll(hand -> byId.getOrDefault(hand.id(), hand));
  }
}
