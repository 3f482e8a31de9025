package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.ReadTransaction;
import org.faanbook.competition.CompetitionCreated;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.ImportEvent;
import org.faanbook.competition.ImportedHand;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.layout.Layout;
import org.faanbook.imports.layout.ScoreSheet;
import org.faanbook.imports.layout.SheetHand;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.ledger.Stake;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.HouseNames;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.text.Message;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** A score sheet's new hands enter the books, in a competition for each of its nights. */
public final class ScoreImport extends Importing {
  private static final int MAX_NIGHTS = 5_000;

  /** An event stays small, so that a page of the log does too. */
  private static final int AMOUNTS_PER_EVENT = 400;

  /**
   * Each flush rewrites every player's account, and PostgreSQL steps over all earlier versions of a
   * row until the commit. So flushes are as rare as memory allows.
   */
  private static final int EVENTS_PER_FLUSH = 400;

  private final Locale locale;
  private @Nullable Terms terms;
  private @Nullable ScorePlan plan;
  private List<PlannedNight> nights = List.of();
  private ScoreSheet sheet = new ScoreSheet(Layout.COLUMN_PER_PLAYER, List.of(), "", false);

  /** The stake is null if the organiser left it blank. */
  private record Terms(Rules rules, @Nullable Stake stake, ZoneId zone) {}

  /** What a preview promised of one night. */
  private record Promise(
      LocalDate date, @Nullable UUID joins, Stake stake, int hands, Points moved) {}

  /** The language is that of the name that a night gets if the sheet gives it none. */
  public ScoreImport(UUID club, ImportQuery query, Locale locale) {
    super(ImportEvent.SheetKind.SCORES, club, query);
    this.locale = locale;
  }

  @Override
  void readRows(Path file) throws IOException {
    terms =
        ReadTransaction.read(
            () ->
                new Terms(
                    query.rules(ClubRow.get(club)),
                    query.stake.isEmpty() ? null : query.stake(),
                    ClubRow.get(club).timeZone));
    sheet =
        ScoreSheet.read(
            file, query.choices(), terms.rules(), ZonedDateTime.now(terms.zone()), findings);
    long count =
        sheet.hands().stream()
            .map(hand -> List.of(hand.sitting().date(), hand.sitting().competition()))
            .distinct()
            .count();
    SheetLimits.check(count, MAX_NIGHTS, "import.too-many-nights");
  }

  public ScoreSheet sheet() {
    return sheet;
  }

  public List<LocalDate> dates() {
    return ScorePlan.datesOf(sheet).stream().sorted().toList();
  }

  /** Each player's points in the whole sheet, by the name that the club knows, best first. */
  public Map<String, Points> totals() {
    Map<String, Points> totals = new HashMap<>();
    for (SheetHand hand : sheet.hands()) {
      for (SheetHand.Share share : hand.shares()) {
        totals.merge(names().of(share.name()).playerName(), share.points(), Points::plus);
      }
    }
    Map<String, Points> ranked = new LinkedHashMap<>();
    totals.entrySet().stream()
        .sorted(
            Map.Entry.<String, Points>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .forEach(each -> ranked.put(each.getKey(), each.getValue()));
    return ranked;
  }

  /** The club's standings and balances as they will be. Call it in the snapshot of the plan. */
  public List<Forecast.Change> outcome() {
    return Forecast.of(ClubRow.get(club), nights, matches());
  }

  /** How many of its hands the books do not have yet. */
  public int added() {
    return nights.stream().mapToInt(night -> night.hands().size()).sum();
  }

  @Override
  public boolean adds() {
    return !nights.isEmpty();
  }

  @Override
  NameMatches matchNames(List<ImportRow> imports) {
    plan =
        new ScorePlan(
            sheet,
            Roll.of(club, imports),
            KnownHands.of(club, ScorePlan.datesOf(sheet), imports),
            query.matches(),
            findings);
    return plan.names();
  }

  @Override
  void checkNames() {
    requireNonNull(plan).recognisePlayers();
  }

  @Override
  String digest() {
    return SheetDigests.ofHands(sheet, names(), opening() + choices());
  }

  @Override
  String cellsDigest() {
    return DigestUtils.sha256Hex(sheet.digest() + choices());
  }

  /** The options that make the same cells another sheet. */
  private String choices() {
    return query.date
        + query.newerChoices()
        + new TreeSet<>(query.column.stream().filter(each -> !each.isEmpty()).toList());
  }

  @Override
  void planRows() {
    nights = requireNonNull(plan).nights(query.overlap(), requireNonNull(terms).stake());
    nights.forEach(
        night -> inRow(night.hands().get(0).row(), () -> TypedText.name("name", nameOf(night))));
  }

  @Override
  List<?> plannedRows() {
    List<Promise> promises = new ArrayList<>();
    for (PlannedNight night : nights) {
      Points moved =
          night.hands().stream()
              .flatMap(hand -> hand.outcomes().stream())
              .map(each -> each.points().times(each.points().signum()))
              .reduce(Points.ZERO, Points::plus);
      UUID joins = night.joins() == null ? null : night.joins().id();
      promises.add(new Promise(night.date(), joins, night.stake(), night.hands().size(), moved));
    }
    return promises;
  }

  @Override
  Optional<UUID> series() {
    return plan == null ? Optional.empty() : plan.series();
  }

  @Override
  String opening() {
    return SheetDigests.opening(findings);
  }

  @Override
  boolean isUndated() {
    return sheet.undated();
  }

  @Override
  void writeRows(UUID id, ClubWriter writer) {
    // The plan holds the hands of the books, which are not needed any more.
    plan = null;
    ZoneId zone = requireNonNull(terms).zone();
    boolean detailed = sheet.hands().stream().anyMatch(hand -> hand.named() || hand.faan() != null);
    int events = 0;
    try (ImportProgress progress = new ImportProgress(club, added())) {
      for (PlannedNight night : nights) {
        KnownHand.Night joins = night.joins();
        UUID competition = joins == null ? create(night, writer) : joins.id();
        Instant playedAt =
            (joins == null ? night.date() : joins.date()).atStartOfDay(zone).toInstant();
        List<List<ImportedHand>> runs = runs(night.hands());
        for (int batch = 1; batch <= runs.size(); batch++) {
          List<ImportedHand> run = runs.get(batch - 1);
          writer.write(
              new ImportEvent.HandsImported(
                  id, competition, playedAt, run, night.date(), detailed, batch, runs.size()));
          progress.advance(run.size());
          if (++events % EVENTS_PER_FLUSH == 0) {
            writer.flush();
          }
        }
      }
    }
  }

  private UUID create(PlannedNight night, ClubWriter writer) {
    UUID competition = UUID.randomUUID();
    writer.write(
        new CompetitionCreated(
            competition,
            writer.keep(nameOf(night)),
            CompetitionKind.NIGHT,
            night.date(),
            night.stake(),
            HouseNames.forEvent(requireNonNull(terms).rules(), writer::keep),
            null));
    return competition;
  }

  /** Splits a night's hands into the batches that one event each holds. */
  private static List<List<ImportedHand>> runs(List<ImportedHand> hands) {
    List<List<ImportedHand>> runs = new ArrayList<>();
    int first = 0;
    int amounts = 0;
    for (int index = 0; index < hands.size(); index++) {
      amounts += hands.get(index).outcomes().size();
      if (amounts >= AMOUNTS_PER_EVENT || index == hands.size() - 1) {
        runs.add(hands.subList(first, index + 1));
        first = index + 1;
        amounts = 0;
      }
    }
    return runs;
  }

  private String nameOf(PlannedNight night) {
    return night.name().isEmpty() ? Message.of("import.night").in(locale) : night.name();
  }
}
