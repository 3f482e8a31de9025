package org.faanbook.director;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.faanbook.app.NameLookup;
import org.faanbook.app.SameNameAnswer;
import org.faanbook.game.Game;
import org.faanbook.game.GameEvent;
import org.faanbook.game.Paper;
import org.faanbook.game.Substitution;
import org.faanbook.journal.Author;
import org.faanbook.play.Games;
import org.faanbook.play.RoundSubstitutes;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.PlayerRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.TypedText;
import org.faanbook.tournament.Handover;
import org.faanbook.tournament.Proceedings;
import org.faanbook.tournament.Roll;
import org.faanbook.tournament.TableResult;
import org.faanbook.tournament.TournamentEvent;
import org.jspecify.annotations.Nullable;

/** Puts one player in another's place, on the list of entrants and at their table. */
@ApplicationScoped
@Transactional
public class Substitutes implements RoundSubstitutes {
  private final Games games;

  Substitutes(Games games) {
    this.games = games;
  }

  /**
   * One player for another, who is withdrawn. The substitute is a club's player, or a name.
   *
   * @param fromHand in the leaver's game of the latest round; by default its next hand
   * @param points at a table that scores on paper, the leaver's own total at the change
   */
  public record NewSubstitute(
      UUID leaving,
      @Nullable UUID taking,
      @Nullable String name,
      @Nullable Integer fromHand,
      @Nullable Boolean filler,
      @Nullable Points points,
      @Nullable List<SameNameAnswer> sameNames) {}

  /** The total on paper with which a player left a game. It replaces any that was given before. */
  public record LeaverPoints(UUID game, UUID player, Points points) {}

  public void substitute(UUID id, NewSubstitute asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    UUID taking = substituteOf(director, asked);
    director.write(
        new Roll(director.tournament())
            .substitute(asked.leaving(), taking, Boolean.TRUE.equals(asked.filler())));
    boolean hasPlayed = asked.fromHand() != null || asked.points() != null;
    director
        .proceedings()
        .tableToJoin(asked.leaving(), taking, hasPlayed)
        .ifPresent(
            table ->
                handOver(
                    director,
                    new Handover(table.game(), asked.leaving(), taking, asked.points()),
                    asked.fromHand()));
    director.recordAbsences();
  }

  @Override
  public void substitute(UUID game, UUID leaving, UUID taking, Author author) {
    TournamentWriter director = TournamentWriter.open(GameRow.get(game).competitionId, author);
    Proceedings now = director.proceedings();
    now.requireFreeToJoin(taking, now.game(game).orElseThrow(NotFound::error));
    Roll roll = new Roll(director.tournament());
    if (!director.tournament().byPlayer().containsKey(leaving)) {
      // An older log can have somebody in a chair who was never entered.
      roll.enter(leaving, null, true, false);
    }
    director.write(roll.substitute(leaving, taking, false));
    handOver(director, new Handover(game, leaving, taking, null), null);
    director.recordAbsences();
  }

  public void setLeaverPoints(UUID id, LeaverPoints asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    Proceedings now = director.proceedings();
    TableResult table = now.game(asked.game()).orElseThrow(NotFound::error);
    Handover earlier =
        now.handoversAt(table).stream()
            .filter(each -> each.leaving().equals(asked.player()))
            .findFirst()
            .orElseThrow(() -> Fault.NOT_AT_TABLE.at("player", "entrants.not-a-leaver"));
    if (!table.seats(earlier.leaving())) {
      now.requireFreeToJoin(earlier.leaving(), table);
      Game game = games.load(table.game());
      UUID holder = Games.loggedAs(game, table.holderOfChairOf(earlier.taking()));
      Substitution.ofForgottenLeaver(game, earlier.leaving(), holder).forEach(director::write);
    }
    record(
        director, new Handover(table.game(), earlier.leaving(), earlier.taking(), asked.points()));
  }

  @Override
  public GameEvent.TotalsEntered shareTotals(Game game, GameEvent.TotalsEntered entered) {
    return new GameEvent.TotalsEntered(game.id(), shared(game, entered.paper()));
  }

  private void handOver(TournamentWriter director, Handover handover, @Nullable Integer fromHand) {
    Game game = games.load(handover.game());
    Substitution substitution =
        new Substitution(
            Games.loggedAs(game, handover.leaving()),
            Games.loggedAs(game, handover.taking()),
            requireNonNullElse(fromHand, game.nextNumber()));
    if (handover.points() == null) {
      String reason = Message.of("stock.substitute").inEnglish();
      substitution
          .decide(game, UUID.randomUUID(), () -> director.keepReason(reason))
          .forEach(director::write);
    } else {
      director.write(substitution.decideOnPaper(game));
    }
    record(director, handover);
  }

  /** If the game's totals have been entered already, they are shared out again. */
  private void record(TournamentWriter director, Handover handover) {
    Optional.ofNullable(handover.points()).ifPresent(points -> Paper.checkTotal("points", points));
    director.write(new TournamentEvent.ChairHandedOver(director.tournament().id(), handover));
    Game game = games.load(handover.game());
    Paper paper = game.paper();
    if (paper != null) {
      director.write(new GameEvent.TotalsEntered(game.id(), shared(game, paper)));
    }
  }

  private static Paper shared(Game game, Paper byChair) {
    Proceedings now = LoadedTournament.of(GameRow.get(game.id()).competitionId).proceedings();
    TableResult table = now.game(game.id()).orElseThrow(NotFound::error);
    Paper paper = byChair;
    for (Handover handover : now.handoversAt(table)) {
      Points points = handover.points();
      if (points != null && table.seats(handover.leaving())) {
        UUID leaver = Games.loggedAs(game, handover.leaving());
        // The leaver's points on paper take in their side payments, as any total does.
        Points paidOnTheSide =
            game.sidePayments().stream()
                .map(each -> each.net(leaver))
                .reduce(Points.ZERO, Points::plus);
        paper =
            paper.sharedWith(
                leaver,
                points.plus(paidOnTheSide.negated()),
                Games.loggedAs(game, table.holderOfChairOf(handover.leaving())),
                game.hands());
      }
    }
    return paper;
  }

  private static UUID substituteOf(TournamentWriter director, NewSubstitute asked) {
    if (asked.taking() != null && asked.name() == null) {
      PlayerRow.requireMember(director.clubWriter().club(), "taking", asked.taking());
      return asked.taking();
    }
    if (asked.taking() == null && asked.name() != null) {
      return new NameLookup(director.clubWriter(), asked.sameNames())
          .findOrAdd(
              "name",
              TypedText.name("name", asked.name()),
              Set.of(asked.leaving()),
              director.tournament().byPlayer().keySet());
    }
    throw Fault.BAD_FIELD.at("taking", "entrants.taking-or-name");
  }
}
