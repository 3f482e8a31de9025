package org.faanbook.projection;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.competition.CompetitionEvent;
import org.faanbook.competition.Form;
import org.faanbook.game.DealOrder;
import org.faanbook.game.GameEvent;
import org.faanbook.game.Paper;
import org.faanbook.game.PlayedHand;
import org.faanbook.game.SidePayment;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;
import org.jspecify.annotations.Nullable;

/** Keeps a game's row: who sits where, and whether it is open. */
final class GameUpdater {
  private final ProjectionStep step;
  private final LoggedEvent logged;
  private final GameRow game;
  private final CompetitionRow competition;
  private final StandingsUpdater standings;

  private GameUpdater(ProjectionStep step, GameRow game) {
    this.step = step;
    this.game = game;
    logged = step.logged();
    competition = CompetitionRow.get(game.competitionId);
    standings = step.standings(competition);
  }

  static void apply(ProjectionStep step, GameEvent event) {
    GameRow game =
        event instanceof GameEvent.Started started
            ? start(step.logged(), started)
            : GameRow.get(event.game());
    new GameUpdater(step, game).apply(event);
  }

  /** Takes in a change to a whole competition, whose own row is already up to date. */
  static void applyToAll(ProjectionStep step, CompetitionEvent event) {
    if (event instanceof CompetitionEvent.Amended amended && amended.rules() == null) {
      return;
    }
    CompetitionRow competition = CompetitionRow.get(event.competition());
    List<GameRow> games = GameRow.inOrderWithVoided(competition.id).list();
    games.forEach(game -> new GameUpdater(step, game).updateOpen(null));
    if (event instanceof CompetitionEvent.Amended) {
      games.forEach(game -> game.pricesOutdated = game.voidedText != null);
    } else {
      VoidUpdater.ofCompetition(step, competition);
    }
  }

  private static GameRow start(LoggedEvent logged, GameEvent.Started event) {
    CompetitionRow competition = CompetitionRow.get(event.competition());

    GameRow game = new GameRow();
    game.id = event.game();
    game.clubId = logged.clubId;
    game.competitionId = competition.id;
    game.number = competition.games;
    game.chairs = event.chairs();
    game.players = List.of();
    game.round = event.round();
    game.tableNumber = event.table();
    game.dropIn = event.dropIn();
    game.sittingsJson = StoredJson.write(Sittings.NONE);
    game.persist();
    return game;
  }

  private void apply(GameEvent event) {
    HandUpdater hands = new HandUpdater(step, game, standings);
    if (event instanceof GameEvent.Started) {
      game.chairs.forEach(this::sitDown);
    } else if (event instanceof GameEvent.HandRecorded recorded) {
      hands.record(recorded.hand());
      game.setDealJson = null;
    } else if (event instanceof GameEvent.HandCorrected corrected) {
      hands.correct(corrected);
      correctSetDeal(corrected);
    } else if (event instanceof GameEvent.SeatsSwapped swapped) {
      hands.reseat(swapped);
      game.chairs = swapped.chairs();
    } else if (event instanceof GameEvent.Repriced repriced) {
      hands.reprice(repriced);
      setPaper(repriced.paper());
    } else if (event instanceof GameEvent.ChairTaken taken) {
      List<UUID> chairs = new ArrayList<>(game.chairs);
      chairs.set(taken.chair(), taken.player());
      game.chairs = chairs;
      sitDown(taken.player());
    } else if (event instanceof GameEvent.DealSet set) {
      game.setDealJson = StoredJson.write(set.deal());
    } else if (event instanceof GameEvent.Reseated reseated) {
      reseated.unseated().forEach(this::unseat);
      game.chairs = reseated.chairs();
      game.chairs.forEach(this::sitDown);
    } else if (event instanceof GameEvent.SidePaid paid) {
      addSidePayment(paid.payment());
    } else if (event instanceof GameEvent.SidePaymentVoided voided) {
      voidSidePayment(voided);
    } else if (event instanceof GameEvent.Voided voided) {
      setVoided(voided.reasonText());
    } else if (event instanceof GameEvent.Restored) {
      setVoided(null);
    } else {
      endOrResume(event);
    }
    finish(event);
  }

  private void correctSetDeal(GameEvent.HandCorrected corrected) {
    if (game.setDealJson == null && corrected.restoresDeal(game.hands)) {
      game.setDealJson = StoredJson.write(corrected.hand().deal());
    } else if (corrected.usesUpDeal(game.setDeal(), game.hands)) {
      game.setDealJson = null;
    }
  }

  private void addSidePayment(SidePayment payment) {
    SidePaymentRow row = new SidePaymentRow();
    row.id = payment.id();
    row.clubId = game.clubId;
    row.gameId = game.id;
    row.seq = logged.seq;
    row.recordedAt = logged.recordedAt;
    row.paymentJson = StoredJson.write(payment);
    row.persist();
    game.sidePayments++;
    standings.transfer(payment.transfers(), 1);
  }

  private void voidSidePayment(GameEvent.SidePaymentVoided voided) {
    SidePaymentRow row = SidePaymentRow.get(voided.payment());
    row.voidedSeq = logged.seq;
    row.voidedText = voided.reasonText();
    game.sidePayments--;
    game.voidedSidePayments++;
    standings.transfer(row.payment().transfers(), -1, row.recordedAt);
  }

  private void endOrResume(GameEvent event) {
    game.finished = !(event instanceof GameEvent.Resumed);
    if (event instanceof GameEvent.TotalsEntered entered) {
      setPaper(entered.paper());
    } else if (event instanceof GameEvent.Resumed) {
      setPaper(null);
    } else if (event instanceof GameEvent.Cancelled) {
      game.cancelled = true;
      game.players.forEach(
          player -> standings.adjust(player, Form.ONE_GAME.reversed(), logged.recordedAt));
    } else if (!(event instanceof GameEvent.Finished)) {
      throw new IllegalStateException("A game cannot take " + logged.type);
    }
  }

  private void finish(GameEvent event) {
    game.version++;
    updateOpen(event instanceof GameEvent.HandRecorded recorded ? recorded.hand() : null);
    game.sittingsJson =
        StoredJson.write(new Sittings(game.sittings()).after(game, standings.posted()));
  }

  private void setVoided(@Nullable UUID reasonText) {
    game.voidedText = reasonText;
    game.pricesOutdated = false;
    VoidUpdater.ofGame(step, competition, game);
  }

  private void setPaper(@Nullable Paper paper) {
    Instant playedAt = requireNonNullElse(game.paperAt, logged.recordedAt);
    Paper earlier = game.paper();
    if (earlier != null) {
      standings.transfer(earlier.transfers(), -1, playedAt);
    }
    if (paper != null) {
      standings.transfer(paper.transfers(), 1, playedAt);
    }
    game.paperAt = paper == null ? null : playedAt;
    game.paperJson = paper == null ? null : StoredJson.write(paper);
  }

  private void unseat(UUID player) {
    game.players = game.players.stream().filter(other -> !other.equals(player)).toList();
    standings.adjust(player, Form.ONE_GAME.reversed(), logged.recordedAt);
  }

  private void sitDown(UUID player) {

    if (!game.players.contains(player)) {
      game.players = Stream.concat(game.players.stream(), Stream.of(player)).toList();
      standings.sitDown(player);
    }
  }

  /** A hand that was just recorded is passed in, because a rebuild has not yet stored its row. */
  private void updateOpen(@Nullable PlayedHand justRecorded) {
    game.open =
        !game.finished
            && !game.voided()
            && (game.setDealJson != null || hasDealsLeft(justRecorded));
  }

  private boolean hasDealsLeft(@Nullable PlayedHand justRecorded) {
    if (game.hands == 0 || game.dropIn) {
      return true;
    }
    PlayedHand last =
        justRecorded != null
            ? justRecorded
            : HandRow.numbered(game.id, game.hands).orElseThrow().played();
    DealOrder order = new DealOrder(competition.rules(), false);
    if (!order.endDependsOnEarlierHands(last)) {
      return order.after(List.of(last)).isPresent();
    }
    step.rows().send();
    return order.after(HandRow.standing(game.id)).isPresent();
  }
}
