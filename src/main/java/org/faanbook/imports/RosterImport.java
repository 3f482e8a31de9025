package org.faanbook.imports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.app.ClubPlayers;
import org.faanbook.app.ClubWriter;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.ImportEvent;
import org.faanbook.director.Entrants;
import org.faanbook.imports.layout.Roster;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.TournamentRow;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** A roster's players join the club, but for those who are in it, and may enter a tournament. */
public final class RosterImport extends Importing {
  private final Entrants entrants;
  private List<Member> entering = List.of();
  private Roster roster = new Roster(List.of(), "");

  public RosterImport(UUID club, ImportQuery query, Entrants entrants) {
    super(ImportEvent.SheetKind.PLAYERS, club, query);
    this.entrants = entrants;
  }

  /** A player of the roster, by the name that the club knows. */
  public record Member(UUID player, String name, @Nullable String team, boolean joins) {}

  @Override
  void readRows(Path file) throws IOException {
    roster = Roster.read(file, query.choices(), findings);
    if (roster.players().size() > ClubPlayers.MAX_PER_CLUB) {
      throw Fault.LIMIT_REACHED.because("limit.players", ClubPlayers.MAX_PER_CLUB);
    }
  }

  public List<Member> members() {
    return roster.players().stream()
        .map(
            listed -> {
              NameMatches.Match match = names().of(listed.name());
              return new Member(match.player(), match.playerName(), listed.team(), match.joins());
            })
        .toList();
  }

  @Override
  public boolean adds() {
    return earlier().isEmpty()
        && (!entering.isEmpty() || matches().stream().anyMatch(NameMatches.Match::joins));
  }

  @Override
  NameMatches matchNames(List<ImportRow> imports) {
    Map<String, Integer> firstRows = new LinkedHashMap<>();
    roster.players().forEach(listed -> firstRows.put(listed.name(), listed.row()));
    NameMatches names =
        new NameMatches(
            Roll.of(club, imports), firstRows, query.matches(), NameMatches.Earlier.NONE, findings);
    imports.stream()
        .filter(row -> !row.undone && row.kind == ImportEvent.SheetKind.PLAYERS)
        .map(row -> row.players.stream().map(PlayerRow::accountOf).toList())
        .filter(before -> before.stream().anyMatch(names::isErased))
        .forEach(before -> findErased(names, before, firstRows));
    return names;
  }

  /**
   * Keeps an erased name from coming back with a roster that listed it before. If the roster still
   * begins with the same people, the erased player is known by their place in it.
   */
  private static void findErased(NameMatches names, List<UUID> before, Map<String, Integer> rows) {
    List<NameMatches.Match> now = names.all();
    Set<UUID> listed = now.stream().map(NameMatches.Match::player).collect(Collectors.toSet());
    List<UUID> missing = before.stream().filter(player -> !listed.contains(player)).toList();
    UUID erased = missing.stream().filter(names::isErased).findFirst().orElse(null);
    if (erased == null || 2 * missing.size() > before.size()) {
      return;
    }
    Predicate<NameMatches.Match> open = match -> match.joins() && !names.wasChosen(match);
    IntPredicate taken = at -> names.isErased(before.get(at)) && open.test(now.get(at));
    boolean sameOrder =
        now.size() >= before.size()
            && IntStream.range(0, before.size())
                .allMatch(at -> now.get(at).player().equals(before.get(at)) || taken.test(at));
    if (sameOrder) {
      IntStream.range(0, before.size())
          .filter(taken)
          .forEach(at -> names.recognise(now.get(at).player(), before.get(at)));
    } else {
      now.stream()
          .filter(open)
          .findFirst()
          .ifPresent(
              match ->
                  names.doubt(
                      "again.maybe-erased",
                      rows.getOrDefault(match.name(), 0),
                      match.name(),
                      names.nameOf(erased)));
    }
  }

  @Override
  String digest() {
    return DigestUtils.sha256Hex(
        members().stream().map(each -> each.player() + " " + each.team()).toList()
            + query.competition);
  }

  @Override
  String cellsDigest() {
    return DigestUtils.sha256Hex(roster.digest() + query.competition);
  }

  @Override
  List<?> plannedRows() {
    return entering.stream().map(Member::name).toList();
  }

  @Override
  void planRows() {
    names().requireCertain();
    for (Roster.Listed listed : roster.players()) {
      Optional.ofNullable(listed.team())
          .ifPresent(team -> inRow(listed.row(), () -> TypedText.name("team", team)));
    }
    UUID competition = query.competition();
    if (competition != null) {
      CompetitionRow tournament =
          CompetitionRow.inClub(club, competition)
              .filter(row -> row.kind == CompetitionKind.TOURNAMENT)
              .orElseThrow(() -> Fault.BAD_VALUE.at("competition", "import.no-tournament"));
      tournament.requireUnfinished();
      Set<UUID> entered = new HashSet<>(TournamentRow.read(tournament).byPlayer().keySet());
      entering = members().stream().filter(member -> entered.add(member.player())).toList();
    }
  }

  /** Entrants are not checked in yet, because a roster only says who is expected. */
  @Override
  void writeRows(UUID sheet, ClubWriter writer) {
    entering.stream()
        .collect(
            Collectors.groupingBy(
                member -> Optional.ofNullable(member.team()),
                LinkedHashMap::new,
                Collectors.mapping(Member::player, Collectors.toList())))
        .forEach(
            (team, players) ->
                entrants.enter(
                    Objects.requireNonNull(query.competition()),
                    new Entrants.NewEntrants(players, null, team.orElse(null), false, null),
                    writer.author()));
  }
}
