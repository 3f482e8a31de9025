package org.faanbook.director.web;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.faanbook.director.api.EntrantsApi.EntrantView;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.Handover;
import org.faanbook.tournament.TableResult;
import org.faanbook.web.Choice;
import org.jspecify.annotations.Nullable;

/**
 * The list of entrants, and who could join it.
 *
 * @param expected those who have not checked in yet
 * @param others the club's players who are not entered
 * @param editing the entrant whose entry is open for changing, if any
 */
public record EntrantsModel(
    List<EntrantView> entrants,
    List<UUID> expected,
    long checkedIn,
    List<Choice> all,
    List<Choice> others,
    List<Choice> substitutes,
    List<Leaver> leavers,
    @Nullable EntrantView editing) {

  /**
   * Somebody whom a substitute replaced at a table, and their points on paper if any were given.
   */
  public record Leaver(UUID game, UUID player, Message label, @Nullable Points points) {}

  static EntrantsModel of(LoadedTournament loaded, String editing) {
    List<Entrant> all = loaded.tournament().entrants();
    UUID club = loaded.competition().clubId;
    List<EntrantView> rows =
        all.stream()
            .map(each -> EntrantView.of(loaded, each, loaded.names().of(each.player())))
            .sorted(Comparator.comparing(EntrantView::name, Choice.alphabetical()))
            .toList();
    return new EntrantsModel(
        rows,
        all.stream()
            .filter(each -> each.status() == Entrant.EntrantStatus.REGISTERED)
            .map(Entrant::player)
            .toList(),
        all.stream().filter(each -> each.present() && !each.filler()).count(),
        DirectorPages.entrants(loaded, each -> true),
        Choice.players(club, loaded.tournament().byPlayer().keySet()).stream()
            .filter(each -> !each.chosen())
            .toList(),
        Choice.players(club, List.of()),
        leavers(loaded),
        rows.stream()
            .filter(row -> row.player().toString().equals(editing))
            .findAny()
            .orElse(null));
  }

  private static List<Leaver> leavers(LoadedTournament loaded) {
    List<Leaver> leavers = new ArrayList<>();
    for (TableResult table : loaded.proceedings().tables()) {
      for (Handover each : loaded.proceedings().handoversAt(table)) {
        Message label =
            Message.of(
                "entrants.leaver",
                loaded.names().of(each.leaving()),
                Message.of("round.game", table.round(), table.number()),
                loaded.names().of(each.taking()));
        leavers.add(new Leaver(table.game(), each.leaving(), label, each.points()));
      }
    }
    return leavers;
  }
}
