package org.faanbook.director;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import org.faanbook.app.ClubPlayers;
import org.faanbook.app.ClubWriter;
import org.faanbook.club.ClubEvent;
import org.faanbook.game.Game;
import org.faanbook.game.Substitution;
import org.faanbook.journal.Author;
import org.faanbook.play.Games;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.faanbook.text.TypedText;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.EntrantLine;
import org.faanbook.tournament.Roll;
import org.faanbook.tournament.TableResult;
import org.jspecify.annotations.Nullable;

/** Entering, checking in, withdrawing and substituting. */
@ApplicationScoped
@Transactional
public class Entrants {
  private final Games games;

  Entrants(Games games) {
    this.games = games;
  }

  /**
   * Who is to be entered.
   *
   * @param names a club's player of that name, or else a new one; a tab or comma adds a team
   * @param team for those who are given none
   */
  public record NewEntrants(
      @Nullable List<UUID> players,
      @Nullable List<String> names,
      @Nullable String team,
      @Nullable Boolean checkedIn,
      @Nullable Boolean filler) {}

  /** Whatever is left out stays as it is. */
  public record EntrantChange(
      List<UUID> players,
      Entrant.@Nullable EntrantStatus status,
      @Nullable String team,
      @Nullable Boolean noTeam,
      @Nullable Boolean filler) {}

  /**
   * One player for another, who is withdrawn. The substitute is a club's player, or a name.
   *
   * @param fromHand in the leaver's game of the latest round; by default its next hand
   */
  public record NewSubstitute(
      UUID leaving,
      @Nullable UUID taking,
      @Nullable String name,
      @Nullable Integer fromHand,
      @Nullable Boolean filler) {}

  public void enter(UUID id, NewEntrants asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    List<String> lines = requireNonNullElse(asked.names(), List.of());
    Map<UUID, Optional<String>> entering = new LinkedHashMap<>();
    Optional<String> usualTeam = Optional.ofNullable(asked.team());
    ClubPlayers.require(director.clubWriter().club(), "players", asked.players())
        .forEach(player -> entering.put(player, usualTeam));
    Range.check("names", lines.size(), 0, Roll.MOST_LISTED);
    for (int index = 0; index < lines.size(); index++) {
      EntrantLine line = EntrantLine.read("names[" + index + "]", lines.get(index));
      entering.put(
          ClubPlayers.findOrAdd(director.clubWriter(), line.name(), entering.keySet()),
          Optional.ofNullable(line.team()).or(() -> usualTeam));
    }
    if (entering.isEmpty()) {
      throw Fault.MISSING_FIELD.at("players", "entrants.nobody");
    }
    Roll roll = new Roll(director.tournament());
    Function<String, UUID> teams = teamsOf(director);
    entering.forEach(
        (player, team) ->
            roll.enter(
                player,
                team.map(teams).orElse(null),
                requireNonNullElse(asked.checkedIn(), true),
                Boolean.TRUE.equals(asked.filler())));
    director.write(roll.event());
  }

  public void change(UUID id, EntrantChange asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    Roll roll = new Roll(director.tournament());
    Optional<UUID> team = Optional.ofNullable(asked.team()).map(teamsOf(director));
    for (Entrant entrant : roll.getAll("players", asked.players())) {
      UUID teamText = team.orElse(Boolean.TRUE.equals(asked.noTeam()) ? null : entrant.teamText());
      roll.set(
          entrant,
          requireNonNullElse(asked.status(), entrant.status()),
          teamText,
          requireNonNullElse(asked.filler(), entrant.filler()));
    }
    director.write(roll.event());
  }

  public void remove(UUID id, List<UUID> players, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    director.write(director.proceedings().removeEntrants(players, director.loaded().names()::of));
  }

  public void substitute(UUID id, NewSubstitute asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    UUID taking = substituteOf(director.clubWriter(), asked);
    director.write(
        new Roll(director.tournament())
            .substitute(asked.leaving(), taking, Boolean.TRUE.equals(asked.filler())));
    Optional<TableResult> table =
        director.proceedings().tableToJoin(asked.leaving(), taking, asked.fromHand() != null);
    if (table.isEmpty()) {
      return;
    }
    Game game = games.load(table.get().game());
    new Substitution(
            Games.loggedAs(game, asked.leaving()),
            Games.loggedAs(game, taking),
            requireNonNullElse(asked.fromHand(), game.nextNumber()))
        .decide(game, UUID.randomUUID(), () -> director.keepReason("Substitute 替補"))
        .forEach(director::write);
  }

  /** Enters stand-ins, who are the same few nameless players at every tournament of the club. */
  static void addFillers(TournamentWriter director, int count) {
    Roll roll = new Roll(director.tournament());
    Set<UUID> entered = director.tournament().byPlayer().keySet();
    List<PlayerRow> known = PlayerRow.fillersOf(director.clubWriter().club());
    List<UUID> free =
        known.stream().map(row -> row.id).filter(player -> !entered.contains(player)).toList();
    for (int index = 0; index < count; index++) {
      UUID filler = index < free.size() ? free.get(index) : UUID.randomUUID();
      if (index >= free.size()) {
        String name = "Filler 補位 " + (known.size() + index - free.size() + 1);
        director.write(
            new ClubEvent.FillerJoined(filler, director.clubWriter().keepName(filler, name)));
      }
      roll.enter(filler, null, true, true);
    }
    director.write(roll.event());
  }

  private static UUID substituteOf(ClubWriter writer, NewSubstitute asked) {
    if (asked.taking() != null && asked.name() == null) {
      PlayerRow.requireMember(writer.club(), "taking", asked.taking());
      return asked.taking();
    }
    if (asked.taking() == null && asked.name() != null) {
      return ClubPlayers.findOrAdd(
          writer, TypedText.name("name", asked.name()), Set.of(asked.leaving()));
    }
    throw Fault.BAD_FIELD.at("taking", "entrants.taking-or-name");
  }

  /** Names that differ only in case are one team. */
  private static Function<String, UUID> teamsOf(TournamentWriter director) {
    Map<String, UUID> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    director.loaded().teams().forEach((text, name) -> known.put(name, text));
    return name ->
        known.computeIfAbsent(TypedText.name("team", name), director.clubWriter()::keepRemark);
  }
}
