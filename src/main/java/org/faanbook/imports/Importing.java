package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.faanbook.app.ClubWriter;
import org.faanbook.club.ClubEvent;
import org.faanbook.competition.ImportEvent;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.journal.Author;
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
  private final ImportPermit turn;
  private @Nullable NameMatches matches;
  private @Nullable UUID earlier;

  Importing(ImportEvent.SheetKind kind, UUID club, ImportQuery query) {
    this.kind = kind;
    this.club = club;
    this.query = query;
    turn = ImportPermit.take();
  }

  public abstract void read(Path file) throws IOException;

  /** Whether, once planned, there is anything that the club does not have yet. */
  public abstract boolean adds();

  /** Each spelling of a name, and the row in which it first stands. */
  abstract Map<String, Integer> names();

  abstract String digest();

  abstract void planRows();

  abstract void writeRows(UUID sheet, Author author);

  /** Works out what recording would do. */
  public void plan() {
    earlier = ImportRow.standing(club, kind, digest()).map(row -> row.id).orElse(null);
    matches = new NameMatches(club, names(), query.matches(), findings);
    if (earlier == null) {
      matches.requireCertain();
    } else {
      findings.warn("import.same-sheet");
    }
    planRows();
  }

  /** Returns the new import, unless there was nothing to add. */
  public Optional<UUID> record(Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    plan();
    if (!adds()) {
      return Optional.empty();
    }
    Set<UUID> joined = new LinkedHashSet<>();
    for (NameMatches.Match match : matches()) {
      if (match.joins() && joined.add(match.player())) {
        if (joined.size() % JOINS_PER_FLUSH == 0) {
          writer.flush();
        }
        writer.write(
            new ClubEvent.PlayerJoined(
                match.player(), writer.keepName(match.player(), match.playerName())));
      }
    }
    UUID sheet = UUID.randomUUID();
    writer.write(
        new ImportEvent.SheetImported(
            sheet,
            kind,
            digest(),
            matches().stream().map(NameMatches.Match::player).distinct().toList(),
            List.copyOf(joined)));
    writeRows(sheet, author);
    return Optional.of(sheet);
  }

  public Findings findings() {
    return findings;
  }

  public List<NameMatches.Match> matches() {
    return matches == null ? List.of() : matches.all();
  }

  /** The import that brought this very sheet in, if one stands. */
  public Optional<UUID> earlier() {
    return Optional.ofNullable(earlier);
  }

  NameMatches.Match match(String spelling) {
    return requireNonNull(matches).of(spelling);
  }

  /** Runs a check of one cell, so that a refusal names its row. */
  static <T> T inRow(int row, Supplier<T> check) {
    try {
      return check.get();
    } catch (Refusal refusal) {
      throw Fault.UNREADABLE_SHEET.because("import.in-row", row, refusal.reason());
    }
  }

  @Override
  public void close() {
    turn.close();
  }
}
