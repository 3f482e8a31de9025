package org.faanbook.imports.web;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.imports.Forecast;
import org.faanbook.imports.ImportQuery;
import org.faanbook.imports.Importing;
import org.faanbook.imports.NameMatches;
import org.faanbook.imports.RosterImport;
import org.faanbook.imports.ScoreImport;
import org.faanbook.imports.layout.ColumnRole;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.layout.SheetHand;
import org.faanbook.projection.PlayerRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.web.Choice;
import org.jspecify.annotations.Nullable;

/**
 * What a file was understood to hold, and the choices that can put that right.
 *
 * @param problem why it cannot be imported as it is
 * @param asks the name of the option that would settle the problem
 * @param questions the fields that answer it, which stand beside it and not among the other options
 * @param last the options of the last import of this sheet, as a query string
 * @param unseenMatches the matches that were chosen but have no field while another question is
 *     open
 * @param rowChoices the rows that the organiser has ticked or unticked
 */
public record ImportPreviewModel(
    @Nullable Message problem,
    String asks,
    List<ImportOptionModel> questions,
    List<Message> warnings,
    SheetGridModel grid,
    List<String> rowChoices,
    List<String> unseenMatches,
    List<Field> names,
    List<ImportOptionModel> options,
    String last,
    @Nullable Gist gist) {
  private static final List<ColumnRole> ROSTER_ROLES =
      List.of(ColumnRole.NAME, ColumnRole.TEAM, ColumnRole.IGNORED);
  private static final List<ColumnRole> SCORE_ROLES =
      Stream.of(ColumnRole.values()).filter(role -> role != ColumnRole.TEAM).toList();
  private static final int MAX_OPTIONS = 40_000;
  private static final int MAX_NAMES = 300;
  private static final int HANDS_SHOWN = 5;

  /** A name in the sheet, and who it may be. Its first choice leaves that to the reader. */
  public record Field(String label, List<Choice> choices) {}

  /** What importing would do. */
  public record Gist(
      Message headline,
      boolean adds,
      String basis,
      List<Forecast.Change> standings,
      List<Total> totals,
      List<RosterImport.Member> members,
      List<SheetHand> firstHands) {}

  /** A player's points in the whole sheet. */
  public record Total(String name, Points points) {}

  static ImportPreviewModel of(
      Importing importing, UUID club, ImportQuery query, @Nullable Refusal refusal, Locale locale) {
    Findings found = importing.findings();
    boolean scores = importing instanceof ScoreImport;
    String asks = refusal == null ? "" : refusal.field();
    List<ImportOptionModel> options = ImportOptionModel.all(found, scores, query, locale);
    List<ImportOptionModel> questions =
        refusal != null && refusal.fault() == Fault.AMBIGUOUS_SHEET && asks.equals("row")
            ? List.of(ImportOptionModel.row(SheetGridModel.subjectOf(refusal.reason()), locale))
            : options.stream().filter(option -> option.name().equals(asks)).toList();
    List<Field> names = names(importing.matches(), players(club), query, locale);
    Set<String> offered =
        names.stream()
            .flatMap(field -> field.choices().stream())
            .filter(Choice::chosen)
            .map(Choice::value)
            .collect(Collectors.toSet());
    return new ImportPreviewModel(
        refusal == null ? null : refusal.reason(),
        asks,
        questions,
        found.warnings(),
        SheetGridModel.of(found, scores ? SCORE_ROLES : ROSTER_ROLES, query, refusal, locale),
        query.row,
        query.match.stream().filter(match -> !offered.contains(match)).toList(),
        names,
        options.stream().filter(option -> !questions.contains(option)).toList(),
        last(importing.remembered().orElse(Map.of())),
        refusal == null ? gist(importing) : null);
  }

  /** The encoding is left out, because the file may have been saved in another since. */
  private static String last(Map<String, List<String>> options) {
    return options.entrySet().stream()
        .filter(option -> !option.getKey().equals("encoding"))
        .flatMap(
            option ->
                option.getValue().stream()
                    .map(
                        value ->
                            option.getKey()
                                + "="
                                + URLEncoder.encode(value, StandardCharsets.UTF_8)))
        .collect(Collectors.joining("&"));
  }

  /** Those whose names were erased come too, because an old sheet may still name them. */
  private static List<Choice> players(UUID club) {
    Stream<Choice> erased =
        PlayerRow.ofClub(club).stream()
            .filter(player -> player.erased)
            .map(player -> new Choice(player.id.toString(), player.name, false));
    return Stream.concat(Choice.players(club, List.of()).stream(), erased).toList();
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
      fields.add(field(match.name(), match.joins() ? isNew : match.playerName(), choices, locale));
    }
    return fields;
  }

  private static Field field(String label, String understood, List<Choice> choices, Locale locale) {
    boolean overruled = choices.stream().anyMatch(Choice::chosen);
    Choice automatic =
        new Choice("", overruled ? Message.of("import.automatic").in(locale) : understood, false);
    return new Field(label, Stream.concat(Stream.of(automatic), choices.stream()).toList());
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
          scores.basis(),
          scores.adds() ? scores.outcome().stream().limit(MAX_NAMES).toList() : List.of(),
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
        importing.basis(),
        List.of(),
        List.of(),
        members.stream().limit(MAX_NAMES).toList(),
        List.of());
  }
}
