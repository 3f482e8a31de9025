package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.faanbook.app.Basis;
import org.faanbook.app.ClubPlayers;
import org.faanbook.app.ClubWriter;
import org.faanbook.club.ClubEvent;
import org.faanbook.competition.ImportEvent;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.journal.Author;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Sql;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * One file on its way into a club. It is read outside any transaction, and then either previewed in
 * a snapshot or recorded under the club's lock. What was understood can be asked even after a
 * refusal.
 */
public abstract sealed class Importing implements AutoCloseable permits RosterImport, ScoreImport {
  private static final int JOINS_PER_FLUSH = 200;

  final UUID club;
  final ImportQuery query;
  final Findings findings = new Findings();
  private final ImportEvent.SheetKind kind;
  private @Nullable ImportPermit permit;
  private @Nullable NameMatches matches;
  private @Nullable UUID earlier;

  Importing(ImportEvent.SheetKind kind, UUID club, ImportQuery query) {
    this.kind = kind;
    this.club = club;
    this.query = query;
  }

  /** Whether, once planned, there is anything that the club does not have yet. */
  public abstract boolean adds();

  abstract void readRows(Path file) throws IOException;

  /** The club's imports come newest first. */
  abstract NameMatches matchNames(List<ImportRow> imports);

  /** Finishes what {@link #matchNames} began, in a step of its own because it may be refused. */
  void checkNames() {}

  /** A hash of what the sheet holds, with players in place of their names. */
  abstract String digest();

  /** A hash of the cells, as release 0.1.0 recorded it. It covers names, so it is never stored. */
  abstract String cellsDigest();

  abstract void planRows();

  /** What will be written besides the players, for the {@link #basis}. */
  abstract List<?> plannedRows();

  abstract void writeRows(UUID sheet, ClubWriter writer);

  /** The earlier sheet that this one continues, as far as planning has found. */
  Optional<UUID> series() {
    return Optional.empty();
  }

  /** Only a score sheet has one: the figures in a roster may be somebody's phone number. */
  String opening() {
    return "";
  }

  boolean isUndated() {
    return false;
  }

  /** Waits for its turn, and reads the file. */
  public void read(Path file) throws IOException {
    permit = ImportPermit.take(file);
    readRows(file);
  }

  /** Works out what recording would do. */
  public void plan() {
    List<ImportRow> imports = ImportRow.newestFirst(club).list();
    matches = matchNames(imports);
    checkNames();
    if (PlayerRow.countIn(club) + newcomers().size() > ClubPlayers.MAX_PER_CLUB) {
      throw Fault.LIMIT_REACHED.because("limit.players", ClubPlayers.MAX_PER_CLUB);
    }
    List<String> digests = List.of(digest(), cellsDigest());
    Optional<ImportRow> same =
        imports.stream()
            .filter(row -> !row.undone && row.kind == kind && digests.contains(row.digest))
            .findFirst();
    earlier = same.map(row -> row.id).orElse(null);
    if (same.isPresent() && !same.get().partial) {
      findings.warn("import.same-sheet");
    } else {
      planRows();
    }
  }

  /** Stands for what {@link #plan} found. Anything that would not change the plan is left out. */
  public String basis() {
    List<String> players =
        matches().stream()
            .map(match -> match.joins() ? match.playerName() : match.player().toString())
            .toList();
    return Basis.of(cellsDigest(), query.mapping(), players, plannedRows());
  }

  /** Returns the new import, unless there was nothing to add. */
  public Optional<UUID> record(Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    planAsPreviewed();
    if (!adds()) {
      return Optional.empty();
    }
    Sql.preferIndexes();
    Map<UUID, String> newcomers = newcomers();
    int joined = 0;
    for (Map.Entry<UUID, String> each : newcomers.entrySet()) {
      if (++joined % JOINS_PER_FLUSH == 0) {
        writer.flush();
      }
      writer.write(
          new ClubEvent.PlayerJoined(
              each.getKey(), writer.keepName(each.getKey(), each.getValue())));
    }
    UUID sheet = UUID.randomUUID();
    writer.write(
        new ImportEvent.SheetImported(
            sheet,
            kind,
            digest(),
            matches().stream().map(NameMatches.Match::player).distinct().toList(),
            List.copyOf(newcomers.keySet())));
    writer.write(
        new ImportEvent.SheetRead(
            sheet,
            series().orElse(sheet),
            opening(),
            LastChoices.toKeep(query),
            isUndated(),
            keepSpellings(writer)));
    writeRows(sheet, writer);
    return Optional.of(sheet);
  }

  /**
   * The options with which this sheet was last imported, by their names. Call it in a snapshot; it
   * also works after the sheet was refused.
   */
  public Optional<Map<String, List<String>>> remembered() {
    return LastChoices.find(club, kind, series(), opening());
  }

  public Findings findings() {
    return findings;
  }

  public List<NameMatches.Match> matches() {
    return matches == null ? List.of() : matches.all();
  }

  /** Whether the sheet holds the name of an erased player, which must not be stored again. */
  public boolean namesErasedPlayer() {
    return matches().stream().anyMatch(match -> names().isErased(match.player()));
  }

  /** The import that brought this very sheet in, if one stands. */
  public Optional<UUID> earlier() {
    return Optional.ofNullable(earlier);
  }

  NameMatches names() {
    return requireNonNull(matches);
  }

  /** Runs a check of one cell, so that a refusal names its row. */
  static <T> T inRow(int row, Supplier<T> check) {
    try {
      return check.get();
    } catch (Refusal refusal) {
      throw Fault.UNREADABLE_SHEET.because("import.in-row", row, refusal.reason());
    }
  }

  /** Only a preview that asked nothing has a basis, so a question now means that it is stale. */
  private void planAsPreviewed() {
    String sent = query.basis.isEmpty() ? null : query.basis;
    try {
      plan();
    } catch (Refusal refusal) {
      if (refusal.fault() == Fault.AMBIGUOUS_SHEET) {
        Basis.require(sent, () -> "");
      }
      throw refusal;
    }
    Basis.require(sent, this::basis);
  }

  /** The names of the players who will join, in the order of the sheet. */
  private Map<UUID, String> newcomers() {
    Map<UUID, String> newcomers = new LinkedHashMap<>();
    matches().stream()
        .filter(NameMatches.Match::joins)
        .forEach(match -> newcomers.putIfAbsent(match.player(), match.playerName()));
    return newcomers;
  }

  private List<ImportEvent.Spelling> keepSpellings(ClubWriter writer) {
    List<ImportEvent.Spelling> spellings = new ArrayList<>();
    for (NameMatches.Match match : names().worthKeeping()) {
      UUID text =
          names().keptText(match).orElseGet(() -> writer.keepName(match.player(), match.name()));
      spellings.add(new ImportEvent.Spelling(match.player(), text));
    }
    return spellings;
  }

  @Override
  public void close() {
    if (permit != null) {
      permit.close();
    }
  }
}
