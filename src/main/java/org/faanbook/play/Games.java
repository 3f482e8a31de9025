package org.faanbook.play;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.faanbook.access.GameEnd;
import org.faanbook.app.Basis;
import org.faanbook.app.ClubWriter;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.game.Amendment;
import org.faanbook.game.Entry;
import org.faanbook.game.Expected;
import org.faanbook.game.Game;
import org.faanbook.game.GameEvent;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.Author;
import org.faanbook.journal.Journal;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.TableRows;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.faanbook.tile.Wind;
import org.jspecify.annotations.Nullable;

/**
 * Starting a game, logging and correcting its hands, changing its chairs and deal, and ending it.
 */
@ApplicationScoped
@Transactional
public class Games {
  public static final int MAX_PER_COMPETITION = 10_000;

  private final RoundSubstitutes substitutes;

  Games(RoundSubstitutes substitutes) {
    this.substitutes = substitutes;
  }

  /** A game as it is, and as a correction would leave it. */
  public record Preview(Game before, Game after) {
    /**
     * It covers only the hands that would change, so one logged meanwhile may leave it as it is.
     */
    public String basis() {
      return Basis.of(handsOnlyIn(before, after), handsOnlyIn(after, before));
    }

    private static List<PlayedHand> handsOnlyIn(Game one, Game other) {
      Set<PlayedHand> others = Set.copyOf(other.hands());
      return one.hands().stream().filter(hand -> !others.contains(hand)).toList();
    }
  }

  public UUID start(UUID competition, List<UUID> seats, Author author) {
    return start(competition, seats, false, author);
  }

  public UUID start(UUID competition, List<UUID> seats, boolean dropIn, Author author) {
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(competition).clubId, author);
    boolean night = CompetitionRow.get(competition).kind == CompetitionKind.NIGHT;
    if (dropIn && !night) {
      throw Fault.BAD_VALUE.at("dropIn", "game.drop-in-on-nights");
    }
    UUID id = UUID.randomUUID();
    GameEvent.Started started =
        night
            ? Game.startOnNight(id, competition, seats, dropIn)
            : Game.start(id, competition, seats);
    for (int seat = 0; seat < seats.size(); seat++) {
      PlayerRow.requireMember(writer.club(), "seats[" + seat + "]", seats.get(seat));
    }
    requireRoomIn(CompetitionRow.get(competition), 1);
    writer.write(started);
    return id;
  }

  /** Returns the new hand's id. */
  public UUID record(UUID game, Entry entry, Expected expected, Author author) {
    ClubWriter writer = open(game, author);
    GameEnd.requireMayPlay(GameRow.get(game), author);
    GameEvent.HandRecorded recorded = load(game).record(UUID.randomUUID(), entry, expected);
    TableRows.loadPlayers(recorded.hand().chairs());
    writer.write(recorded);
    return recorded.hand().id();
  }

  /** Returns the correction's id. */
  public UUID correct(
      UUID game, Amendment amendment, String reason, List<Expected> expected, Author author) {
    ClubWriter writer = open(game, author);
    Amendment.Ids ids =
        new Amendment.Ids(
            UUID.randomUUID(),
            writer.keepRemark(TypedText.reason("reason", reason)),
            UUID.randomUUID());
    writer.write(amendment.decide(load(game), expected, ids));
    return ids.correction();
  }

  public Preview preview(UUID id, Amendment amendment, List<Expected> expected) {
    Game before = load(id);
    List<GameEvent> events = new ArrayList<>(LoggedEvent.ofGame(before.club(), id));
    UUID unused = new UUID(0, 0);
    events.add(amendment.decide(before, expected, new Amendment.Ids(unused, unused, unused)));
    return new Preview(before, Game.from(events, before.club(), before.rules()));
  }

  /**
   * Takes the club's lock and only then makes the correction, which may depend on the game's rows.
   * Refuses it if it would no longer do what its preview showed.
   */
  public Amendment requireBasis(
      UUID game,
      Supplier<Amendment> asked,
      List<Expected> expected,
      @Nullable String basis,
      Author author) {
    open(game, author);
    Amendment amendment = asked.get();
    Basis.require(basis, () -> preview(game, amendment, expected).basis());
    return amendment;
  }

  public void takeChair(UUID id, UUID leaving, UUID taking, Expected expected, Author author) {
    ClubWriter writer = open(id, author);
    PlayerRow.requireMember(writer.club(), "taking", taking);
    Game game = load(id);
    GameEvent.ChairTaken taken = game.takeChair(leaving, loggedAs(game, taking), expected);
    if (inRound(id)) {
      substitutes.substitute(id, PlayerRow.accountOf(leaving), taking, author);
    } else {
      writer.write(taken);
    }
  }

  public void setDeal(UUID game, Wind roundWind, UUID dealer, Expected expected, Author author) {
    ClubWriter writer = open(game, author);
    writer.write(load(game).setDeal(roundWind, dealer, expected));
  }

  public void finish(UUID game, Author author) {
    ClubWriter writer = open(game, author);
    if (!load(game).finished()) {
      writer.write(new GameEvent.Finished(game));
    }
  }

  /** The totals are chip counts if a {@code stack} is given. */
  public void enterTotals(
      UUID id,
      List<Points> byChair,
      @Nullable Points stack,
      Points clubShare,
      Expected expected,
      Author author) {
    ClubWriter writer = open(id, author);
    Game game = load(id);
    GameEvent.TotalsEntered entered =
        stack == null
            ? game.enterTotals(byChair, clubShare, expected)
            : game.enterChips(byChair, stack, clubShare, expected);
    writer.write(inRound(id) ? substitutes.shareTotals(game, entered) : entered);
  }

  public void resume(UUID game, Author author) {
    ClubWriter writer = open(game, author);
    writer.write(load(game).resume());
  }

  /** Decisions rest on the game's own events, not on what was projected from them. */
  public Game load(UUID id) {
    GameRow row = GameRow.get(id);
    return load(row, CompetitionRow.get(row.competitionId).rules());
  }

  static Game load(GameRow row, Rules rules) {
    return Game.from(LoggedEvent.ofGame(row.clubId, row.id), row.clubId, rules);
  }

  /**
   * Somebody who sat here under an id that has since been merged is still known by that id. In a
   * drop-in game they may have had two, and then one that is seated comes first.
   */
  public static UUID loggedAs(Game game, UUID player) {
    List<UUID> aliases = PlayerRow.aliasesOf(player);
    return Stream.concat(game.chairs().stream(), game.players().stream())
        .filter(aliases::contains)
        .findFirst()
        .orElse(player);
  }

  public static void requireRoomIn(CompetitionRow competition, int games) {
    competition.requireUnfinished();
    if (competition.games + games > MAX_PER_COMPETITION) {
      throw Fault.LIMIT_REACHED.because("limit.games", MAX_PER_COMPETITION);
    }
  }

  private static boolean inRound(UUID game) {
    return GameRow.get(game).round != null;
  }

  /** Takes the club's lock, and refuses a game that this author cannot change now. */
  static ClubWriter open(UUID game, Author author) {
    UUID club = TableRows.clubOf(game);
    if (Journal.lock(club).isPresent()) {
      TableRows.loadGame(game);
    }
    ClubWriter writer = ClubWriter.open(club, author);
    GameRow.get(game).requireNotVoid();
    GameEnd.requireMayCorrect(GameRow.get(game), author);
    if (GameRow.get(game).cancelled) {
      throw Fault.GAME_OVER.because("round.cancelled");
    }
    CompetitionRow.get(GameRow.get(game).competitionId).requireUnfinished();
    return writer;
  }
}
