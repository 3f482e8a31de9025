package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.app.ClubPlayers;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.ReadTransaction;
import org.faanbook.competition.CompetitionCreated;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.ImportEvent;
import org.faanbook.competition.ImportedHand;
import org.faanbook.imports.layout.Layout;
import org.faanbook.imports.layout.ScoreSheet;
import org.faanbook.imports.layout.SheetHand;
import org.faanbook.journal.Author;
import org.faanbook.ledger.Stake;
import org.faanbook.projection.ClubRow;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** A score sheet's hands enter the books, a competition for each of its nights. */
public final class ScoreImport extends Importing {
  private static final int MAX_NIGHTS = 5_000;

  /** An event stays small, so that a page of the log does too. */
  private static final int AMOUNTS_PER_EVENT = 400;

  private final Locale locale;
  private final Map<Night, List<SheetHand>> fresh =
      new TreeMap<>(Comparator.comparing(Night::date).thenComparing(Night::name));
  private @Nullable Terms terms;
  private ScoreSheet sheet = new ScoreSheet(Layout.COLUMN_PER_PLAYER, List.of(), "", false);

  private record Terms(Rules rules, Stake stake, ZoneId zone) {}

  private record Night(LocalDate date, String name) {}

  private record Seat(SheetHand.Sitting sitting, UUID player) {}

  /** The language is that of the name that a night gets if the sheet gives it none. */
  public ScoreImport(UUID club, ImportQuery query, Locale locale) {
    super(ImportEvent.SheetKind.SCORES, club, query);
    this.locale = locale;
  }

  @Override
  public void read(Path file) throws IOException {
    terms =
        ReadTransaction.read(
            () ->
                new Terms(
                    query.rules(ClubRow.get(club)), query.stake(), ClubRow.get(club).timeZone));
    sheet =
        ScoreSheet.read(
            file, query.choices(), terms.rules(), ZonedDateTime.now(terms.zone()), findings);
    if (sheet.hands().stream().map(ScoreImport::nightOf).distinct().count() > MAX_NIGHTS) {
      throw Fault.TOO_LARGE.because("import.too-many-nights", MAX_NIGHTS);
    }
  }

  public ScoreSheet sheet() {
    return sheet;
  }

  public List<LocalDate> dates() {
    return sheet.hands().stream().map(hand -> hand.sitting().date()).distinct().sorted().toList();
  }

  /** Of the whole sheet, by the names that the club knows, best first. */
  public Map<String, Points> totals() {
    Map<String, Points> totals = new TreeMap<>();
    sheet
        .hands()
        .forEach(
            hand ->
                hand.shares()
                    .forEach(
                        share ->
                            totals.merge(
                                match(share.name()).playerName(), share.points(), Points::plus)));
    Map<String, Points> ranked = new LinkedHashMap<>();
    totals.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEach(each -> ranked.put(each.getKey(), each.getValue()));
    return ranked;
  }

  /** How many of its hands the books do not have yet. */
  public int added() {
    return fresh.values().stream().mapToInt(List::size).sum();
  }

  @Override
  public boolean adds() {
    return !fresh.isEmpty();
  }

  @Override
  Map<String, Integer> names() {
    Map<String, Integer> names = new LinkedHashMap<>();
    for (SheetHand hand : sheet.hands()) {
      hand.shares().forEach(share -> names.putIfAbsent(share.name(), hand.row()));
      if (names.size() > ClubPlayers.MAX_PER_CLUB) {
        throw Fault.LIMIT_REACHED.because("limit.players", ClubPlayers.MAX_PER_CLUB);
      }
    }
    return names;
  }

  /** With what makes the same cells another sheet. */
  @Override
  String digest() {
    return DigestUtils.sha256Hex(
        sheet.digest()
            + query.date
            + query.newerChoices()
            + new TreeSet<>(query.column.stream().filter(each -> !each.isEmpty()).toList()));
  }

  @Override
  void planRows() {
    Repeats repeats = new Repeats(club, query.overlap(), findings);
    if (earlier().isPresent()) {
      return;
    }
    Map<LocalDate, List<SheetHand>> byDate =
        sheet.hands().stream()
            .collect(
                Collectors.groupingBy(
                    hand -> hand.sitting().date(), TreeMap::new, Collectors.toList()));
    byDate.forEach(
        (date, hands) -> {
          for (SheetHand hand : repeats.without(date, hands, this::amounts)) {
            fresh
                .computeIfAbsent(
                    nightOf(hand),
                    night -> {
                      inRow(hand.row(), () -> TypedText.name("name", nameOf(night)));
                      return new ArrayList<>();
                    })
                .add(hand);
          }
        });
    if (added() < sheet.hands().size()) {
      findings.warn("import.some-known", sheet.hands().size() - added());
    }
  }

  private Map<UUID, Points> amounts(SheetHand hand) {
    Map<UUID, Points> amounts = new HashMap<>();
    for (SheetHand.Share share : hand.shares()) {
      NameMatches.Match match = match(share.name());
      if (amounts.put(match.player(), share.points()) != null) {
        throw Fault.AMBIGUOUS_SHEET.at(
            "column", "import.twice-in-row", hand.row(), match.playerName());
      }
    }
    return amounts;
  }

  @Override
  void writeRows(UUID id, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    Terms agreed = requireNonNull(terms);
    fresh.forEach(
        (night, hands) -> {
          UUID competition = UUID.randomUUID();

          writer.write(
              new CompetitionCreated(
                  competition,
                  writer.keep(nameOf(night)),
                  CompetitionKind.NIGHT,
                  night.date(),
                  agreed.stake(),
                  agreed.rules(),
                  null));
          Set<Seat> taken = new HashSet<>();
          List<ImportedHand> run = new ArrayList<>();
          int amounts = 0;
          for (int index = 0; index < hands.size(); index++) {
            run.add(imported(hands.get(index), taken));
            amounts += hands.get(index).shares().size();
            if (amounts >= AMOUNTS_PER_EVENT || index == hands.size() - 1) {
              writer.write(
                  new ImportEvent.HandsImported(
                      id,
                      competition,
                      night.date().atStartOfDay(agreed.zone()).toInstant(),
                      List.copyOf(run)));
              run.clear();
              amounts = 0;
              writer.flush();
            }
          }
        });
  }

  private ImportedHand imported(SheetHand hand, Set<Seat> taken) {
    List<ImportedHand.Outcome> outcomes = new ArrayList<>();
    for (SheetHand.Share share : hand.shares()) {
      UUID player = match(share.name()).player();
      outcomes.add(
          new ImportedHand.Outcome(
              player,
              share.points(),
              share.part(),
              hand.wholeGame() || taken.add(new Seat(hand.sitting(), player))));
    }
    return new ImportedHand(hand.row(), outcomes, hand.faan(), hand.wholeGame());
  }

  private String nameOf(Night night) {
    return night.name().isEmpty() ? Message.of("import.night").in(locale) : night.name();
  }

  private static Night nightOf(SheetHand hand) {
    return new Night(hand.sitting().date(), hand.sitting().competition());
  }
}
