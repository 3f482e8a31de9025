package org.faanbook.projection;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.Form;
import org.faanbook.competition.Standing;
import org.faanbook.ledger.Balance;
import org.faanbook.rules.Points;

/** Reads standings and balances. */
public final class Standings {
  private Standings() {}

  public static List<Standing> ofClub(ClubRow club) {
    return within(club, StandingsFilter.EVERYTHING);
  }

  public static List<Standing> ofCompetition(CompetitionRow competition) {
    if (competition.kind == CompetitionKind.TOURNAMENT && !competition.voided()) {
      LoadedTournament loaded = LoadedTournament.of(competition.id);
      return loaded.placings().stream()
          .map(
              each ->
                  new Standing(
                      each.rank(),
                      each.player(),
                      loaded.names().of(each.player()),
                      each.carriedForm()))
          .toList();
    }
    return rank(ClubRow.get(competition.clubId), forms(StandingRow.ofCompetition(competition.id)));
  }

  /** Each account's points in a competition, the club's own and stand-ins' included. */
  public static Map<UUID, Points> pointsIn(UUID competition) {
    return StandingRow.ofCompetition(competition).stream()
        .collect(Collectors.toMap(StandingRow::account, row -> row.form().points()));
  }

  /** What penalties have paid into the club's own account in a competition. */
  public static Points clubShare(CompetitionRow competition) {
    return StandingRow.<StandingRow>findByIdOptional(
            new StandingRow.PrimaryKey(competition.id, competition.clubId))
        .map(row -> row.form().points())
        .orElse(Points.ZERO);
  }

  /**
   * Every player, most owed first; and the club's own account and stand-ins, unless they stand at
   * zero.
   */
  public static List<Balance> balances(UUID club) {
    Set<UUID> nobody = new HashSet<>(Set.of(club));
    PlayerRow.fillersOf(club).forEach(filler -> nobody.add(filler.id));
    return AccountRow.ofClub(club).stream()
        .map(row -> new Balance(row.id, row.money()))
        .filter(balance -> !nobody.contains(balance.account()) || balance.amount().signum() != 0)
        .sorted(Comparator.comparing(Balance::amount).reversed().thenComparing(Balance::account))
        .toList();
  }

  public static List<Standing> within(ClubRow club, StandingsFilter filter) {
    return within(club, filter, true);
  }

  /** For the public, a tournament whose results are hidden counts for nothing yet. */
  public static List<Standing> within(ClubRow club, StandingsFilter filter, boolean seesHidden) {
    boolean whole = filter.equals(StandingsFilter.EVERYTHING);
    Map<UUID, Form> forms =
        whole ? forms(AccountRow.ofClub(club.clubId)) : Movements.forms(club, filter);
    for (CompetitionRow hidden :
        seesHidden ? List.<CompetitionRow>of() : HiddenResults.competitions(club.clubId)) {
      if (filter.competition() == null || hidden.id.equals(filter.competition())) {
        (whole
                ? forms(StandingRow.ofCompetition(hidden.id))
                : Movements.forms(club, filter.in(hidden.id)))
            .forEach((account, form) -> forms.merge(account, form.reversed(), Form::plus));
      }
    }
    return rank(club, forms);
  }

  private static Map<UUID, Form> forms(List<? extends FormRow> rows) {
    return rows.stream().collect(Collectors.toMap(FormRow::account, FormRow::form));
  }

  private static List<Standing> rank(ClubRow club, Map<UUID, Form> forms) {
    forms.values().removeIf(form -> form.games() == 0);
    List<PlayerRow> players = PlayerRow.list("id in ?1", forms.keySet());
    players.stream().filter(player -> player.filler).forEach(filler -> forms.remove(filler.id));
    return Standing.rank(forms, Names.of(club, players)::of);
  }

  /** An account's figures over the club's whole history. */
  public static Form formOf(UUID account) {
    return AccountRow.get(account).form();
  }
}
