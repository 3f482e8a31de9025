package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.competition.Form;
import org.faanbook.competition.ImportedHand;
import org.faanbook.competition.Standing;
import org.faanbook.ledger.Coin;
import org.faanbook.ledger.Money;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Standings;
import org.faanbook.rules.Points;

/** What a club's standings and balances will be once a sheet has been imported. */
public final class Forecast {
  private final ClubRow club;
  private final Map<UUID, Form> forms = new HashMap<>();
  private final Map<UUID, Money> balances = new HashMap<>();

  /**
   * One player, before and after.
   *
   * @param joins whether they are new to the club
   */
  @Schema(name = "ImportForecast")
  public record Change(
      String name,
      boolean joins,
      int rankAfter,
      Points pointsBefore,
      Points pointsAfter,
      Money balanceBefore,
      Money balanceAfter) {}

  private Forecast(ClubRow club) {
    this.club = club;
  }

  /** Returns everybody who will be in the standings, best first. */
  static List<Change> of(ClubRow club, List<PlannedNight> nights, List<NameMatches.Match> matches) {
    Forecast forecast = new Forecast(club);
    Map<UUID, String> names = new HashMap<>();
    Set<UUID> joining = new HashSet<>();
    for (NameMatches.Match match : matches) {
      names.put(match.player(), match.playerName());
      if (match.joins()) {
        joining.add(match.player());
      }
    }
    for (Standing standing : Standings.ofClub(club)) {
      names.put(standing.player(), standing.name());
      forecast.forms.put(standing.player(), standing.form());
    }
    Standings.balances(club.clubId)
        .forEach(balance -> forecast.balances.put(balance.account(), balance.amount()));
    Map<UUID, Form> formsBefore = Map.copyOf(forecast.forms);
    Map<UUID, Money> balancesBefore = Map.copyOf(forecast.balances);
    nights.forEach(forecast::add);
    forecast.forms.remove(club.clubId);
    return Standing.rank(forecast.forms, player -> requireNonNull(names.get(player))).stream()
        .map(
            after ->
                new Change(
                    after.name(),
                    joining.contains(after.player()),
                    after.rank(),
                    formsBefore.getOrDefault(after.player(), Form.NONE).points(),
                    after.form().points(),
                    balancesBefore.getOrDefault(after.player(), Money.ZERO),
                    forecast.balances.getOrDefault(after.player(), Money.ZERO)))
        .toList();
  }

  /** Money is rounded on a night's totals, so a night that takes more hands is valued again. */
  private void add(PlannedNight night) {
    Map<UUID, Form> added = new HashMap<>();
    ImportedHand.addTo(added, night.hands(), club.clubId);
    added.forEach((account, form) -> forms.merge(account, form, Form::plus));
    if (night.stake().isZero()) {
      return;
    }
    Map<UUID, Points> totals = new HashMap<>();
    Coin coin = club.coin;
    if (night.joins() != null) {
      CompetitionRow joined = CompetitionRow.get(night.joins().id());
      coin = joined.coin;
      Standings.ofCompetition(joined)
          .forEach(each -> totals.put(each.player(), each.form().points()));
      totals.put(club.clubId, Standings.clubShare(joined));
      night
          .stake()
          .value(totals, coin)
          .forEach((account, amount) -> balances.merge(account, amount.negated(), Money::plus));
    }
    added.forEach((account, form) -> totals.merge(account, form.points(), Points::plus));
    night
        .stake()
        .value(totals, coin)
        .forEach((account, amount) -> balances.merge(account, amount, Money::plus));
  }
}
