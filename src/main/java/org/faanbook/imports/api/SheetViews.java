package org.faanbook.imports.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.PagePath;
import org.faanbook.imports.Forecast;
import org.faanbook.imports.Importing;
import org.faanbook.imports.RosterImport;
import org.faanbook.imports.ScoreImport;
import org.faanbook.imports.layout.ColumnRole;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.layout.Layout;
import org.faanbook.imports.layout.Unused;
import org.faanbook.rules.Points;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** What an import answers: what the file holds, and how it was understood. */
public final class SheetViews {
  private static final String BASIS = "In a preview: send it with the import, as an option.";

  private SheetViews() {}

  /** A roster. It has an id once it is recorded. */
  public record RosterView(
      @Nullable UUID id,
      String page,
      List<ListedView> players,
      List<String> warnings,
      ReadingView reading,
      @Schema(description = BASIS) @Nullable String basis) {}

  /** A player on a roster. One who is new has an id once it is recorded. */
  public record ListedView(
      @Nullable UUID id, String name, @JsonInclude @Nullable String team, boolean joins) {}

  /** A score sheet. It has an id once it is recorded. */
  public record ScoresView(
      @Nullable UUID id,
      String page,
      @Schema(description = "In the whole sheet. A table's totals count as one.") int hands,
      @Schema(description = "Those that the books did not have.") int added,
      List<LocalDate> dates,
      Map<String, Points> totals,
      List<String> warnings,
      Layout layout,
      ReadingView reading,
      @Schema(description = BASIS) @Nullable String basis,
      @Schema(description = "In a preview: the standings and balances as they will be.")
          @Nullable List<Forecast.Change> outcome) {}

  /** How a file was read. Each of these can be overruled. */
  public record ReadingView(
      @Nullable String encoding,
      List<String> tabs,
      @Nullable Integer tab,
      @Nullable Integer headerRow,
      List<ColumnView> columns,
      List<MatchView> names,
      @Schema(
              description =
                  "If true, the rows and columns named here are those after the exchange.")
          boolean transposed,
      @Schema(description = "The rows that hold something and were not read.")
          List<UnusedRowView> unusedRows) {}

  /** A row that was not read, and why. */
  public record UnusedRowView(int row, Unused unused) {}

  /** What a column was taken to hold. One that holds something and is not read says why. */
  public record ColumnView(
      String letter, String heading, ColumnRole holds, @Nullable Unused unused) {}

  /** A name as the sheet spells it, and the club's player, unless it is a new one. */
  public record MatchView(String name, @JsonInclude @Nullable UUID player) {}

  static RosterView of(
      RosterImport roster, UUID club, Optional<UUID> id, boolean preview, Locale locale) {
    boolean joined = id.isPresent() && roster.adds();
    return new RosterView(
        id.orElse(null),
        PagePath.files(club),
        roster.members().stream()
            .map(
                each ->
                    new ListedView(
                        joined || !each.joins() ? each.player() : null,
                        each.name(),
                        each.team(),
                        each.joins()))
            .toList(),
        warnings(roster, locale),
        reading(roster),
        preview ? roster.basis() : null);
  }

  static ScoresView of(
      ScoreImport scores, UUID club, Optional<UUID> id, boolean preview, Locale locale) {
    return new ScoresView(
        id.orElse(null),
        PagePath.files(club),
        scores.sheet().hands().size(),
        scores.added(),
        scores.dates(),
        scores.totals(),
        warnings(scores, locale),
        scores.sheet().layout(),
        reading(scores),
        preview ? scores.basis() : null,
        preview ? scores.outcome() : null);
  }

  private static List<String> warnings(Importing importing, Locale locale) {
    return importing.findings().warnings().stream().map(warning -> warning.in(locale)).toList();
  }

  private static ReadingView reading(Importing importing) {
    Findings found = importing.findings();
    return new ReadingView(
        found.encoding(),
        found.tabs(),
        found.tab(),
        found.headerRow(),
        found.columns().stream()
            .map(
                column ->
                    new ColumnView(
                        column.letter(),
                        Refusal.quote(column.heading()),
                        column.role(),
                        column.unused()))
            .toList(),
        importing.matches().stream()
            .map(match -> new MatchView(match.name(), match.joins() ? null : match.player()))
            .toList(),
        found.transposed(),
        found.unusedRows().entrySet().stream()
            .map(row -> new UnusedRowView(row.getKey(), row.getValue()))
            .toList());
  }
}
