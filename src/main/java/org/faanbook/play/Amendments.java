package org.faanbook.play;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.faanbook.app.Basis;
import org.faanbook.app.ClubWriter;
import org.faanbook.competition.CompetitionEvent;
import org.faanbook.game.GameEvent;
import org.faanbook.game.Repricing;
import org.faanbook.journal.Author;
import org.faanbook.json.RequiredFields;
import org.faanbook.play.AmendmentPlan.Terms;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HouseNames;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Tablemates;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Amending a competition's terms, and voiding and restoring a competition or a game. */
@ApplicationScoped
@Transactional
public class Amendments {
  public void amend(UUID id, NewTerms asked, Author author) {
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(id).clubId, author);
    if (asked.reason() == null) {
      throw RequiredFields.missing("reason");
    }
    String reason = TypedText.reason("reason", asked.reason());
    AmendmentPlan plan = AmendmentPlan.of(id, asked);
    Basis.require(asked.basis(), plan::basis);
    CompetitionRow competition = CompetitionRow.get(id);
    NewAnnouncement announcement = asked.announcementOf(competition);
    if (plan.after().equals(plan.before())
        && announcement.equals(NewAnnouncement.of(competition))) {
      return;
    }
    String name = plan.changed(Terms::name);
    Rules newRules = plan.changed(Terms::rules);
    CompetitionEvent.Amended amended =
        new CompetitionEvent.Amended(
            id,
            writer.keepRemark(reason),
            name == null ? null : writer.keep(name),
            plan.changed(Terms::date),
            plan.changed(Terms::stake),
            newRules == null ? null : HouseNames.forEvent(newRules, writer::keep));
    writer.write(amended);
    announcement.write(writer, competition);
    if (amended.rules() != null) {
      for (GameRow game : GameRow.inOrderWithVoided(id).list()) {
        // A game that was played to its end stays over, even if the new rules make games longer.
        if (Games.load(game, plan.before().rules()).next().isEmpty()
            && Games.load(game, amended.rules()).next().isPresent()) {
          writer.write(new GameEvent.Finished(game.id));
        }
        if (game.voidedText == null) {
          AmendmentPlan.reprice(game, amended.rules())
              .events(UUID::randomUUID, amended.reasonText())
              .forEach(writer::write);
        }
        writer.flush();
      }
    }
  }

  public void voidCompetition(UUID id, String reason, Author author) {
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(id).clubId, author);
    CompetitionRow.get(id).requireNotVoid();
    writer.write(new CompetitionEvent.Voided(id, keep(writer, reason)));
  }

  public void restoreCompetition(UUID id, @Nullable String reason, Author author) {
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(id).clubId, author);
    if (!CompetitionRow.get(id).voided()) {
      throw Fault.ALREADY_DONE.because("void.not-void");
    }
    GameRow.inOrder(id).list().forEach(Amendments::requireDistinctPlayers);
    writer.write(new CompetitionEvent.Restored(id, reason == null ? null : keep(writer, reason)));
  }

  public void voidGame(UUID id, String reason, Author author) {
    ClubWriter writer = Games.open(id, author);
    writer.write(new GameEvent.Voided(id, keep(writer, reason)));
  }

  public void restoreGame(UUID id, @Nullable String reason, Author author) {
    ClubWriter writer = ClubWriter.open(GameRow.get(id).clubId, author);
    GameRow game = GameRow.get(id);
    CompetitionRow competition = CompetitionRow.get(game.competitionId);
    competition.requireUnfinished();
    if (!game.voided()) {
      throw Fault.ALREADY_DONE.because("void.not-void");
    }
    requireDistinctPlayers(game);
    requirePlaceInRound(game);
    Repricing repricing =
        game.pricesOutdated ? AmendmentPlan.reprice(game, competition.rules()) : null;
    writer.write(new GameEvent.Restored(id, reason == null ? null : keep(writer, reason)));
    if (repricing != null && !repricing.hands().isEmpty()) {
      UUID why = writer.keepRemark(Message.of("stock.rules-amended").inEnglish());
      repricing.events(UUID::randomUUID, why).forEach(writer::write);
    }
  }

  /** Two of a void game's players can be merged, and one person would then hold two chairs. */
  private static void requireDistinctPlayers(GameRow game) {
    for (List<UUID> group : Tablemates.of(game)) {
      Set<UUID> seen = new HashSet<>();
      for (UUID player : group) {
        if (!seen.add(PlayerRow.accountOf(player))) {
          throw Fault.SHARED_A_TABLE.because(
              "void.merged-since", game.label(), SeatCheck.nameOf(game, player));
        }
      }
    }
  }

  /** A round can be seated again while one of its games is void. */
  private static void requirePlaceInRound(GameRow game) {
    if (game.round == null) {
      return;
    }
    List<UUID> players = accounts(game);
    for (GameRow other : GameRow.inOrder(game.competitionId).list()) {
      if (game.round.equals(other.round)
          && (Objects.equals(game.tableNumber, other.tableNumber)
              || !Collections.disjoint(players, accounts(other)))) {
        throw Fault.ALREADY_SEATED.because("void.round-reseated", other.label());
      }
    }
  }

  private static List<UUID> accounts(GameRow game) {
    return game.players.stream().map(PlayerRow::accountOf).toList();
  }

  private static UUID keep(ClubWriter writer, String reason) {
    return writer.keepRemark(TypedText.reason("reason", reason));
  }
}
