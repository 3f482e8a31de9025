package org.faanbook.director;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.transaction.Transactional;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.faanbook.app.ClubPlayers;
import org.faanbook.app.NameLookup;
import org.faanbook.app.SameNameAnswer;
import org.faanbook.club.ClubEvent;
import org.faanbook.journal.Author;
import org.faanbook.projection.PlayerRow;
import org.faanbook.seating.Plans;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.faanbook.text.TypedText;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.EntrantLine;
import org.faanbook.tournament.Roll;
import org.jspecify.annotations.Nullable;

/** Entering, checking in and withdrawing. */
@ApplicationScoped
@Transactional
public class Entrants {
  private final Event<Removed> removals;

  Entrants(Event<Removed> removals) {
    this.removals = removals;
  }

  /** A CDI event, fired within the write that takes players off a tournament's list. */
  public record Removed(UUID tournament, List<UUID> players, Author author) {}

  /**
   * Who is to be entered.
   *
   * @param names each is the club's player of that name, or else a new one; a team may follow a tab
   *     or the last comma
   * @param team the team of those whose line gives none
   */
  public record NewEntrants(
      @Nullable List<UUID> players,
      @Nullable List<String> names,
      @Nullable String team,
      @Nullable Boolean checkedIn,
      @Nullable Boolean filler,
      @Nullable List<SameNameAnswer> sameNames) {

    /** Entrants whose names are never asked about. */
    public NewEntrants(
        @Nullable List<UUID> players,
        @Nullable List<String> names,
        @Nullable String team,
        @Nullable Boolean checkedIn,
        @Nullable Boolean filler) {
      this(players, names, team, checkedIn, filler, null);
    }
  }

  /** A change to some entrants. A field that is left out stays as it is. */
  public record EntrantChange(
      List<UUID> players,
      Entrant.@Nullable EntrantStatus status,
      @Nullable String team,
      @Nullable Boolean noTeam,
      @Nullable Boolean filler) {}

  public void enter(UUID id, NewEntrants asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    List<String> lines = requireNonNullElse(asked.names(), List.of());
    Map<UUID, Optional<String>> entering = new LinkedHashMap<>();
    Optional<String> usualTeam = Optional.ofNullable(asked.team());
    ClubPlayers.require(director.clubWriter().club(), "players", asked.players())
        .forEach(player -> entering.put(player, usualTeam));
    Range.check("names", lines.size(), 0, Roll.MOST_LISTED);
    if (!Boolean.TRUE.equals(asked.filler())
        && Math.max(entering.size(), Set.copyOf(lines).size()) > Plans.MOST_PLAYERS) {
      throw Fault.LIMIT_REACHED.because("limit.entrants", Plans.MOST_PLAYERS, Roll.MOST_LISTED);
    }
    NameLookup names = new NameLookup(director.clubWriter(), asked.sameNames());
    Set<UUID> entered = director.tournament().byPlayer().keySet();
    Set<String> clubNames =
        PlayerRow.ofClub(director.clubWriter().club()).stream()
            .map(row -> row.name)
            .collect(Collectors.toSet());
    for (int index = 0; index < lines.size(); index++) {
      String field = "names[" + index + "]";
      String typed = lines.get(index).strip();
      // A line that is exactly a player's name has no team, even if that name holds a comma.
      EntrantLine line =
          clubNames.contains(typed)
              ? new EntrantLine(typed, null)
              : EntrantLine.read(field, lines.get(index));
      entering.put(
          names.findOrAdd(field, line.name(), entering.keySet(), entered),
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
    director.recordAbsences();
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
    director.recordAbsences();
  }

  public void remove(UUID id, List<UUID> players, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    director.write(director.proceedings().removeEntrants(players, director.loaded().names()::of));
    removals.fire(new Removed(id, players, author));
  }

  /** Enters nameless fillers. A club uses the same few at all of its tournaments. */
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

  /** Names that differ only in case are one team. */
  private static Function<String, UUID> teamsOf(TournamentWriter director) {
    Map<String, UUID> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    director.loaded().teams().forEach((text, name) -> known.put(name, text));
    return name ->
        known.computeIfAbsent(TypedText.name("team", name), director.clubWriter()::keepRemark);
  }
}
