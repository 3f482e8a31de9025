package org.faanbook.league.web;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.LeagueRules;
import org.faanbook.league.League;
import org.faanbook.projection.SeasonRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Coded;
import org.faanbook.text.Message;
import org.faanbook.web.Link;

/** The form that changes a season, filled in. */
public record SeasonFormModel(
    UUID id,
    String name,
    LocalDate from,
    LocalDate to,
    LeagueRules rules,
    Message rule,
    List<LeagueRules.LeagueMeasure> measures,
    String tablePoints,
    String placePoints,
    List<Listed> competitions) {
  /** A competition within the season's dates. */
  public record Listed(UUID id, Message name, LocalDate date, boolean excepted, boolean chosen) {}

  static SeasonFormModel of(SeasonRow season) {
    LeagueRules rules = season.rules();
    List<UUID> except = requireNonNullElse(rules.counts().except(), List.of());
    List<UUID> only = requireNonNullElse(rules.counts().only(), List.of());
    return new SeasonFormModel(
        season.id,
        season.name,
        season.firstDay,
        season.lastDay,
        rules,
        RuleSentence.of(rules),
        List.of(LeagueRules.LeagueMeasure.values()),
        spaced(rules.tablePoints()),
        spaced(rules.placePoints()),
        League.within(season).stream()
            .map(
                row ->
                    new Listed(
                        row.id,
                        Link.to(row).label(),
                        row.date,
                        except.contains(row.id),
                        only.contains(row.id)))
            .toList());
  }

  public boolean counts(String kind) {
    List<CompetitionKind> kinds = rules.counts().kinds();
    return kinds == null || kinds.contains(Coded.parse(CompetitionKind.class, kind));
  }

  private static String spaced(List<Points> points) {
    return points.stream().map(Points::toString).collect(Collectors.joining(" "));
  }
}
