package org.faanbook.league.web;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.faanbook.app.QueryValues;
import org.faanbook.competition.Form;
import org.faanbook.competition.LeagueRules;
import org.faanbook.league.League;
import org.faanbook.league.table.Fraction;
import org.faanbook.league.table.LeagueTable;
import org.faanbook.projection.SeasonRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Coded;
import org.faanbook.text.Message;
import org.faanbook.web.ChartModel;
import org.faanbook.web.Choice;
import org.jspecify.annotations.Nullable;

/** A league table, ready to show. */
public record LeagueModel(
    UUID id,
    String name,
    LocalDate from,
    LocalDate to,
    Message rule,
    boolean byPoints,
    Column sortedBy,
    List<Row> rows,
    ChartModel race) {
  private static final int RACERS = 6;
  private static final int MAX_DAYS_IN_RACE = 60;

  /** What the table can be sorted by. Each puts the best first. */
  public enum Column implements Coded {
    RANK,
    NAME,
    POINTS,
    COMPETITIONS,
    HANDS,
    WINS,
    SELF_DRAWS,
    DEAL_INS;

    Comparator<Row> order() {
      return switch (this) {
        case RANK -> Comparator.comparingInt(unused -> 0);
        case NAME -> Comparator.comparing(Row::name, Choice.alphabetical());
        case POINTS -> Comparator.comparing((Row row) -> row.form().points()).reversed();
        case COMPETITIONS -> Comparator.comparing(Row::competitions).reversed();
        case HANDS -> Comparator.comparing((Row row) -> row.form().hands()).reversed();
        case WINS -> byRate(Form::wins).reversed();
        case SELF_DRAWS -> byRate(Form::selfDraws).reversed();
        case DEAL_INS -> byRate(Form::dealIns);
      };
    }

    private static Comparator<Row> byRate(ToIntFunction<Form> count) {
      return Comparator.comparing(
          row -> Fraction.of(Points.of(count.applyAsInt(row.form()))).over(row.form().hands()));
    }
  }

  /**
   * One player.
   *
   * @param move how many places they have risen since the last night; null if they had no place
   *     before it, or have none now
   * @param toGo empty once they have played enough
   */
  public record Row(
      @Nullable Integer rank,
      @Nullable Integer move,
      UUID player,
      String name,
      Points score,
      int competitions,
      Form form,
      List<Message> toGo) {
    /** A count as a share of the hands played, to the nearest percent. */
    public long percent(int count) {
      return form.hands() == 0 ? 0 : (200L * count + form.hands()) / (2L * form.hands());
    }

    public int placesMoved() {
      return move == null ? 0 : Math.abs(move);
    }

    public boolean rose() {
      return move != null && move > 0;
    }
  }

  /** The sort is the query parameter as it was sent. */
  public static LeagueModel of(League league, String sort) {
    Column column =
        QueryValues.read("sort", sort, "league.wanted-column", id -> Coded.parse(Column.class, id))
            .orElse(Column.RANK);
    LeagueTable table = league.table();
    List<Row> rows = rows(league);
    SeasonRow season = league.season();
    return new LeagueModel(
        season.id,
        season.name,
        season.firstDay,
        season.lastDay,
        RuleSentence.of(table.rules()),
        table.rules().rankBy() == LeagueRules.LeagueMeasure.POINTS && table.rules().best() == null,
        column,
        rows.stream().sorted(column.order()).toList(),
        race(table, rows.stream().limit(RACERS).toList()));
  }

  /** Best first. */
  static List<Row> rows(League league) {
    LeagueTable table = league.table();
    List<LocalDate> days = table.days();
    Map<UUID, Integer> before = new HashMap<>();
    if (days.size() > 1) {
      for (LeagueTable.Line line : table.through(days.get(days.size() - 2)).lines()) {
        Optional.ofNullable(line.rank()).ifPresent(rank -> before.put(line.player(), rank));
      }
    }
    return table.lines().stream()
        .map(line -> row(line, before.get(line.player()), league))
        .toList();
  }

  static ChartModel race(LeagueTable table, List<Row> racers) {
    List<LocalDate> days = table.days();
    if (days.size() < 2) {
      return ChartModel.of(List.of());
    }
    int count = Math.min(MAX_DAYS_IN_RACE, days.size());
    List<LocalDate> shown =
        IntStream.rangeClosed(1, count)
            .mapToObj(step -> days.get(step * days.size() / count - 1))
            .toList();
    List<ChartModel.Series> series = new ArrayList<>();
    for (Row racer : racers) {
      List<Points> scores =
          shown.stream().map(day -> table.scoreThrough(racer.player(), day).rounded()).toList();
      series.add(ChartModel.Series.ofTotals(racer.name(), scores));
    }
    return ChartModel.of(series);
  }

  private static Row row(LeagueTable.Line line, @Nullable Integer rankBefore, League league) {
    Integer rank = line.rank();
    LeagueTable.ToGo toGo = line.toGo();
    return new Row(
        rank,
        rank == null || rankBefore == null ? null : rankBefore - rank,
        line.player(),
        league.names().of(line.player()),
        line.score().rounded(),
        line.competitions(),
        line.form(),
        RuleSentence.amounts(toGo.hands(), toGo.games(), toGo.competitions()));
  }
}
