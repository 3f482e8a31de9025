package org.faanbook.imports.layout;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.file.Tab;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * The players in a file, each once.
 *
 * @param digest the same for the same cells, however they were saved
 */
public record Roster(List<Listed> players, String digest) {
  private static final Pattern LIST_MARK =
      Pattern.compile("^(?:[0-9]{1,3}[.)、] ?(?=\\p{L}|$)|[•·*-] )");

  private static final Pattern LOOSE_MARK =
      Pattern.compile(LIST_MARK + "|^[0-9]{1,2}(?: (?=\\p{L})|$)");

  /** A name, and where it is in the sheet. */
  public record Listed(int row, String name, @Nullable String team) {}

  /** Reads a table with a column of names, or a plain list. */
  public static Roster read(Path file, Choices choices, Findings findings) throws IOException {
    Tab whole =
        Tabs.open(
            file,
            choices,
            false,
            each -> each.rows().stream().anyMatch(row -> weight(row) > 0) ? 1 : 0,
            findings);
    boolean transposed = Boolean.TRUE.equals(choices.transpose());
    Tab tab = transposed ? whole.transposed() : whole;
    int at = Mapping.headerIndex(tab, choices, index -> weight(tab.rows().get(index)));
    boolean headed = choices.headerRow() != null || weight(tab.rows().get(at)) > 0;
    Mapping mapping = new Mapping(tab, choices, headed ? at : -1);
    mapping.transposed = transposed;
    findings.mapping = mapping;
    mapping.above.forEach(row -> findings.unusedRows.put(row.number(), Unused.TITLE));
    List<Cells> rows = listedRows(mapping, findings);
    assignColumns(mapping, rows);
    if (!headed && mapping.has(ColumnRole.TEAM) && choices.columns().isEmpty()) {
      findings.warn("reading.no-roster-header", Cells.letter(mapping.index(ColumnRole.TEAM)));
    }
    return new Roster(listed(mapping, rows, findings), whole.digest());
  }

  private static List<Listed> listed(Mapping mapping, List<Cells> rows, Findings findings) {
    int teams = mapping.index(ColumnRole.TEAM);
    NavigableMap<Integer, Integer> merged = new TreeMap<>();
    mapping.tab.merges().stream()
        .filter(merge -> merge.column() == teams)
        .forEach(merge -> merged.put(merge.firstRow(), merge.lastRow()));
    List<Column> names = mapping.all(ColumnRole.NAME);
    boolean plainList = names.size() == 1 && names.get(0).index() == 0 && isPlainList(mapping);
    Map<String, Listed> players = new LinkedHashMap<>();
    Pattern mark = isNumbered(mapping) ? LOOSE_MARK : LIST_MARK;
    String team = "";
    for (Cells row : rows) {
      Map.Entry<Integer, Integer> merge = merged.lowerEntry(row.number());
      team = merge != null && merge.getValue() >= row.number() ? team : row.get(teams);
      String name = mark.matcher(name(row, names, plainList)).replaceFirst("");
      SenseChecks.name(mapping, name, row.number());
      Listed listed = new Listed(row.number(), name, Vocabulary.isNothing(team) ? null : team);
      Listed earlier = name.isEmpty() ? null : players.putIfAbsent(TypedText.nameKey(name), listed);
      if (earlier != null) {
        findings.unusedRows.put(row.number(), Unused.REPEATED);
        findings.warn("reading.listed-twice", row.number(), Refusal.quote(name), earlier.row());
      } else if (name.isEmpty()) {
        findings.unusedRows.put(row.number(), Unused.NO_NAME);
        if (listed.team() != null) {
          findings.warn("reading.no-name", row.number());
        }
      }
    }
    if (players.isEmpty()) {
      throw Fault.UNREADABLE_SHEET.because("reading.no-players");
    }
    return List.copyOf(players.values());
  }

  /** How much a row looks like a roster's header. */
  private static int weight(Cells row) {
    return row.stream().anyMatch(cell -> Vocabulary.says(cell, "roster-heading"))
        ? (int)
            row.stream()
                .filter(
                    cell ->
                        Vocabulary.says(cell, "roster-heading")
                            || ColumnRole.named(cell).isPresent())
                .count()
        : 0;
  }

  /** Leaves out comments, totals, the header again, and the lines around a numbered list. */
  private static List<Cells> listedRows(Mapping mapping, Findings findings) {
    boolean numbered = isNumbered(mapping);
    List<Cells> rows = new ArrayList<>();
    for (Cells row : mapping.body) {
      Unused reason = reasonToSkip(row, mapping.header);
      if (reason == null && numbered && !LOOSE_MARK.matcher(row.get(0)).find()) {
        reason = rows.isEmpty() ? Unused.TITLE : Unused.NO_NAME;
        findings.warn("reading.not-in-list", row.number(), Refusal.quote(row.get(0)));
      }
      if (mapping.choices.rows().getOrDefault(row.number(), reason == null)) {
        rows.add(row);
      } else {
        findings.unusedRows.put(row.number(), reason == null ? Unused.CHOSEN : reason);
      }
    }
    return rows;
  }

  private static boolean isNumbered(Mapping mapping) {
    long marked =
        mapping.body.stream()
            .filter(row -> (row.size() == 1 ? LOOSE_MARK : LIST_MARK).matcher(row.get(0)).find())
            .count();
    return marked > 1 && 2 * marked >= Math.min(mapping.body.size(), 2 * Mapping.SEATS);
  }

  private static @Nullable Unused reasonToSkip(Cells row, Cells header) {
    String first = row.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    if (first.matches("# .*|[-=_:]+")
        || (row.size() == 1 && first.matches(".*([:：]|\\d[/月:]\\d.*)"))) {
      return Unused.TITLE;
    } else if (first.matches("(?i:totals?\\b[\\W\\d]*)|[合總总][計计數数].*")) {
      return Unused.TOTAL;
    }
    return row.stream().toList().equals(header.stream().toList()) ? Unused.REPEATED : null;
  }

  /** Without a header, the first column of words holds names and the second teams. */
  private static void assignColumns(Mapping mapping, List<Cells> rows) {
    List<Column> all = List.copyOf(mapping.columns);
    List<Column> wordy =
        all.stream()
            .filter(
                column ->
                    2
                            * rows.stream()
                                .map(column::in)
                                .filter(
                                    cell ->
                                        !cell.isEmpty()
                                            && !Amounts.isNumber(cell)
                                            && !SenseChecks.isNoName(cell))
                                .count()
                        > rows.size())
            .toList();
    boolean headless = mapping.header.size() == 0;
    List<Column> names =
        headless ? (wordy.isEmpty() ? all : wordy).subList(0, 1) : nameColumns(all, wordy, rows);
    List<Column> teams = headless ? wordy.stream().skip(1).limit(1).toList() : headed(all, "team");
    if (teams.isEmpty()) {
      teams =
          headed(all, "about-team").stream()
              .filter(column -> !names.contains(column))
              .limit(1)
              .toList();
    }
    for (Column column : all.stream().filter(each -> !mapping.isChosen(each)).toList()) {
      ColumnRole role = names.contains(column) ? ColumnRole.NAME : ColumnRole.TEAM;
      if ((names.contains(column) || teams.contains(column))
          && !mapping.choices.columns().containsValue(role)) {
        mapping.set(column, role);
      } else {
        mapping.ignore(column, Unused.HEADING);
      }
    }
  }

  /**
   * A form may ask for the name in any words. The answers then differ more than those to its other
   * questions.
   */
  private static List<Column> nameColumns(List<Column> all, List<Column> wordy, List<Cells> rows) {
    List<Column> whole =
        headed(all, "person").stream()
            .filter(column -> rows.stream().anyMatch(row -> !column.in(row).isEmpty()))
            .toList();
    List<Column> parts = headed(all, "part-of-name");
    Optional<Column> unheaded =
        wordy.stream()
            .filter(column -> ColumnRole.named(column.heading()).isEmpty())
            .max(
                Comparator.<Column, Boolean>comparing(
                        column -> Vocabulary.says(column.heading(), "about-name"))
                    .thenComparingLong(column -> rows.stream().map(column::in).distinct().count()));
    return Stream.of(
            whole.size() > 1 ? whole.stream().filter(wordy::contains).limit(1).toList() : whole,
            parts,
            unheaded.stream().toList())
        .filter(columns -> !columns.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static List<Column> headed(List<Column> columns, String list) {
    return columns.stream().filter(column -> Vocabulary.says(column.heading(), list)).toList();
  }

  private static String name(Cells row, List<Column> columns, boolean plainList) {
    // In a plain list, the comma of "Lam, Peter" does not separate columns.
    String name =
        plainList
            ? row.stream().collect(Collectors.joining(", "))
            : columns.stream()
                .map(column -> column.in(row))
                .filter(cell -> !cell.isEmpty())
                .collect(Collectors.joining(" "));
    return columns.size() > 1
        ? name.replaceAll("^(\\p{IsHan}{1,2}) (\\p{IsHan}{1,2})$", "$1$2")
        : name;
  }

  private static boolean isPlainList(Mapping mapping) {
    boolean narrow =
        2 * mapping.body.stream().filter(row -> row.size() > 1).count() <= mapping.body.size();
    return mapping.tab.separator() == ','
        && (mapping.header.size() == 0 ? narrow : mapping.header.size() == 1);
  }
}
