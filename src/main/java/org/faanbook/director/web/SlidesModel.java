package org.faanbook.director.web;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The slides that the room's screen turns through. Each list of lines is a slide of columns. */
public record SlidesModel(
    List<List<List<RoundModel.Seat>>> seats,
    boolean clock,
    List<List<List<RankingModel.Row>>> standings,
    List<List<List<RankingModel.Team>>> teams) {

  private static final int LINES_PER_COLUMN = 10;
  private static final int COLUMNS_PER_SLIDE = 2;

  /** An empty {@code show} gives every part that is of use now. */
  static SlidesModel of(@Nullable RoundModel round, @Nullable RankingModel ranking, String show) {
    boolean playing = show.isEmpty() && round != null && round.playing() > 0;
    boolean results = show.isEmpty() || show.equals("standings");
    return new SlidesModel(
        round != null && (playing || show.equals("seats")) ? slides(round.byName()) : List.of(),
        round != null && (playing || show.equals("clock")),
        ranking != null && results ? slides(ranking.rows()) : List.of(),
        ranking != null && (results || show.equals("teams")) ? slides(ranking.teams()) : List.of());
  }

  public boolean blank() {
    return seats.isEmpty() && !clock && standings.isEmpty() && teams.isEmpty();
  }

  private static <T> List<List<List<T>>> slides(List<T> lines) {
    return split(split(lines, LINES_PER_COLUMN), COLUMNS_PER_SLIDE);
  }

  private static <T> List<List<T>> split(List<T> all, int size) {
    return IntStream.iterate(0, first -> first < all.size(), first -> first + size)
        .mapToObj(first -> all.subList(first, Math.min(all.size(), first + size)))
        .toList();
  }
}
