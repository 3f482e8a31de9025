package org.faanbook.imports.web;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.imports.ImportQuery;
import org.faanbook.imports.Importing;
import org.faanbook.imports.NameMatches;
import org.faanbook.imports.RosterImport;
import org.faanbook.imports.ScoreImport;
import org.faanbook.imports.layout.Column;
import org.faanbook.imports.layout.ColumnRole;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.layout.SheetHand;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.web.Choice;
import org.jspecify.annotations.Nullable;

/**
 * What a file was understood to hold, and the choices that can put that right.
 *
 * @param problem why it cannot be imported as it is
 * @param asks the choice that would settle the problem
 */
public record ImportPreviewModel(
    boolean scores,
    ImportQuery query,
    @Nullable Message problem,
    String asks,
    List<Message> warnings,
    Findings found,
    List<Choice> tabs,
    List<Choice> encodings,
    List<Field> columns,
    List<Field> names,
    @Nullable Gist gist) {
  private static final List<String> ENCODINGS =
      List.of(
          "UTF-8",
          "UTF-16LE",
          "UTF-16BE",
          "Big5-HKSCS",
          "GB18030",
          "windows-1252",
          "Shift_JIS",
          "EUC-KR");
  private static final List<ColumnRole> ROSTER_COLUMNS =
      List.of(ColumnRole.NAME, ColumnRole.TEAM, ColumnRole.IGNORED);
  private static final int MAX_OPTIONS = 40_000;
  private static final int MAX_NAMES = 300;
  private static final int HANDS_SHOWN = 5;

  /**
   * A column or a name, with what it may be taken for. Its first choice leaves it to the reader.
   *
   * @param note a column's heading
   */
  public record Field(String label, String note, List<Choice> choices) {}

  /** What importing would do. */
  public record Gist(
      Message headline,
      boolean adds,
      List<Total> totals,
      List<RosterImport.Member> members,
      List<SheetHand> firstHands) {}

  /** A player's points in the whole sheet. */
  public record Total(String name, Points points) {}

  static ImportPreviewModel of(
      Importing importing, UUID club, ImportQuery query, @Nullable Refusal refusal, Locale locale) {
    Findings found = importing.findings();
    boolean scores = importing instanceof ScoreImport;
    List<ColumnRole> kinds =
        scores
            ? Stream.of(ColumnRole.values()).filter(holds -> holds != ColumnRole.TEAM).toList()
            : ROSTER_COLUMNS;
    return new ImportPreviewModel(
        scores,
        query,
        refusal == null ? null : refusal.reason(),
        refusal == null ? "" : refusal.field(),
        found.warnings(),
        found,
        IntStream.range(0, found.tabs().size())
            .mapToObj(
                index ->
                    new Choice(
                        "" + (index + 1),
                        found.tabs().get(index),
                        Objects.equals(found.tab(), index + 1)))
            .toList(),
        ENCODINGS.stream()
            .map(name -> new Choice(name, name, name.equals(query.encoding)))
            .toList(),
        found.columns().stream().map(column -> column(column, kinds, query, locale)).toList(),
        names(importing.matches(), Choice.players(club, List.of()), query, locale),
        refusal == null ? gist(importing) : null);
  }

  private static Field column(
      Column column, List<ColumnRole> kinds, ImportQuery query, Locale locale) {
    Function<ColumnRole, String> label = holds -> Message.of("holds." + holds.id()).in(locale);
    List<Choice> choices = new ArrayList<>();
    kinds.forEach(
        holds ->
            choices.add(choice(column.letter(), holds.id(), label.apply(holds), query.column)));
    return field(
        column.letter(),
        Refusal.quote(column.heading()),
        label.apply(column.role()),
        choices,
        locale);
  }

  /** New names first, as they are the likeliest to be somebody already here. */
  private static List<Field> names(
      List<NameMatches.Match> matches, List<Choice> players, ImportQuery query, Locale locale) {
    List<NameMatches.Match> shown =
        matches.stream()
            .sorted(Comparator.comparing(match -> !match.joins()))
            .limit(
                Math.min(
                    MAX_NAMES,
                    MAX_OPTIONS / (players.size() + Math.min(matches.size(), MAX_NAMES) + 1)))
            .toList();
    String isNew = Message.of("import.new-player").in(locale);
    List<Field> fields = new ArrayList<>();
    for (NameMatches.Match match : shown) {
      List<Choice> choices =
          new ArrayList<>(List.of(choice(match.name(), "new", isNew, query.match)));
      players.forEach(
          player -> choices.add(choice(match.name(), player.value(), player.label(), query.match)));
      shown.stream()
          .filter(other -> other.joins() && !other.equals(match) && !other.name().contains("="))
          .forEach(
              other -> choices.add(choice(match.name(), other.name(), other.name(), query.match)));
      fields.add(
          field(match.name(), "", match.joins() ? isNew : match.playerName(), choices, locale));
    }
    return fields;
  }

  private static Field field(
      String label, String note, String understood, List<Choice> choices, Locale locale) {
    boolean overruled = choices.stream().anyMatch(Choice::chosen);
    Choice automatic =
        new Choice("", overruled ? Message.of("import.automatic").in(locale) : understood, false);
    return new Field(label, note, Stream.concat(Stream.of(automatic), choices.stream()).toList());
  }

  private static Choice choice(String subject, String value, String label, List<String> made) {
    return new Choice(subject + "=" + value, label, made.contains(subject + "=" + value));
  }

  private static Gist gist(Importing importing) {
    if (importing instanceof ScoreImport scores) {
      List<LocalDate> dates = scores.dates();
      return new Gist(
          Message.of(
              "import.scores-gist",
              scores.sheet().hands().size(),
              dates.size(),
              dates.get(0).toString(),
              dates.get(dates.size() - 1).toString()),
          scores.adds(),
          scores.totals().entrySet().stream()
              .limit(MAX_NAMES)
              .map(each -> new Total(each.getKey(), each.getValue()))
              .toList(),
          List.of(),
          scores.sheet().hands().stream().limit(HANDS_SHOWN).toList());
    }
    List<RosterImport.Member> members = ((RosterImport) importing).members();
    return new Gist(
        Message.of(
            "import.roster-gist",
            members.size(),
            members.stream().filter(RosterImport.Member::joins).count()),
        importing.adds(),
        List.of(),
        members.stream().limit(MAX_NAMES).toList(),
        List.of());
  }
}
