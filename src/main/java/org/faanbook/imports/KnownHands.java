package org.faanbook.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.orm.panache.Panache;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.faanbook.competition.ImportedHand;
import org.faanbook.game.PlayedHand;
import org.faanbook.game.SidePayment;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.rows.ImportRow;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.journal.StoredJson;
import org.faanbook.ledger.Stake;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Queries;
import org.faanbook.rules.Points;

/** Reads the hands of the books that a sheet may repeat. */
final class KnownHands {
  private static final int FETCH_SIZE = 50;

  private final UUID club;
  private final Set<LocalDate> dates;
  private final Map<UUID, UUID> accounts = new HashMap<>();
  private final Map<UUID, KnownHand.Night> nights = new HashMap<>();
  private final Map<UUID, KnownHand.Source> sources = new HashMap<>();
  private final List<KnownHand> hands = new ArrayList<>();

  /** Hands of other dates are only needed to notice a changed date, so their number is limited. */
  private int handsLeft = SheetLimits.ROWS;

  private int amountsLeft = SheetLimits.AMOUNTS;

  private record Run(UUID sheet, UUID competition, LocalDate date, String handsJson) {}

  private record NightRow(
      UUID id, String name, LocalDate date, BigDecimal stake, Integer games, Boolean voided) {}

  private KnownHands(UUID club, Set<LocalDate> dates) {
    this.club = club;
    this.dates = dates;
  }

  /** Returns every hand on these dates, and the latest imported hands of other dates. */
  static List<KnownHand> of(UUID club, Set<LocalDate> dates, List<ImportRow> imports) {
    KnownHands known = new KnownHands(club, dates);
    known.readSources(imports);
    List<UUID> played = known.readNights();
    known.readImported();
    played.forEach(known::readLogged);
    return known.hands;
  }

  private void readSources(List<ImportRow> imports) {
    Set<UUID> erased = new HashSet<>();
    for (PlayerRow player : PlayerRow.<PlayerRow>list("clubId", club)) {
      accounts.put(player.id, requireNonNullElse(player.mergedInto, player.id));
      if (player.erased) {
        erased.add(player.id);
      }
    }
    for (ImportRow row : imports) {
      List<UUID> gone = row.players.stream().map(this::accountOf).filter(erased::contains).toList();
      sources.put(row.id, new KnownHand.Source(row.id, row.series, row.mayBeUndated(), gone));
    }
  }

  /** Returns those on the sheet's dates that have games. */
  private List<UUID> readNights() {
    String query =
        """
        select id, name, date, stakePerPoint, games, voidedText is not null
        from CompetitionRow where clubId = ?1 order by seq""";
    List<UUID> played = new ArrayList<>();
    for (NightRow row : Queries.of(query, NightRow.class, club).getResultList()) {
      nights.put(
          row.id(),
          new KnownHand.Night(
              row.id(), row.name(), row.date(), new Stake(row.stake()), row.voided()));
      if (row.games() > 0 && !row.voided() && dates.contains(row.date())) {
        played.add(row.id());
      }
    }
    return played;
  }

  private void readImported() {
    String query =
        "select sheetId, competitionId, date, handsJson from ImportedHandsRow where clubId = ?1 order by seq desc";
    try (Stream<Run> runs =
        Panache.getSession()
            .createQuery(query, Run.class)
            .setParameter(1, club)
            .setFetchSize(FETCH_SIZE)
            .getResultStream()) {
      runs.forEach(this::add);
    }
    Collections.reverse(hands);
  }

  /** Adds a run's hands last first, as the runs come newest first. */
  private void add(Run run) {
    KnownHand.Night night = requireNonNull(nights.get(run.competition()));
    boolean onDate = dates.contains(run.date()) || dates.contains(night.date());
    if (!onDate && (handsLeft <= 0 || amountsLeft <= 0)) {
      return;
    }
    List<ImportedHand> read = ImportedHandsRow.read(run.handsJson());
    for (int index = read.size() - 1; index >= 0; index--) {
      ImportedHand hand = read.get(index);
      Map<UUID, Points> amounts = new HashMap<>();
      hand.outcomes()
          .forEach(each -> amounts.merge(accountOf(each.player()), each.points(), Points::plus));
      hands.add(
          new KnownHand(
              new HandPrint(amounts),
              night,
              requireNonNull(sources.get(run.sheet())),
              run.date(),
              hand.row(),
              hand.game()));
      handsLeft -= onDate ? 0 : 1;
      amountsLeft -= onDate ? 0 : amounts.size();
    }
  }

  /** A game that was voided does not count as known: the sheet may be its correction. */
  private void readLogged(UUID competition) {
    String query =
        """
        select h.playedJson from HandRow h join GameRow g on g.id = h.gameId
        where g.competitionId = ?1 and g.voidedText is null and h.number is not null""";
    KnownHand.Night night = requireNonNull(nights.get(competition));
    for (String json : Queries.of(query, String.class, competition).getResultList()) {
      PlayedHand hand = StoredJson.read(json, PlayedHand.class);
      addLogged(night, hand.chairs(), hand::net);
    }
    // The export of hands has a row for each side payment, which must not be imported a second
    // time.
    String sidePayments =
        """
        select p.paymentJson from SidePaymentRow p join GameRow g on g.id = p.gameId
        where g.competitionId = ?1 and g.voidedText is null and p.voidedText is null""";
    for (String json : Queries.of(sidePayments, String.class, competition).getResultList()) {
      SidePayment payment = StoredJson.read(json, SidePayment.class);
      addLogged(night, payment.players(), payment::net);
    }
  }

  private void addLogged(KnownHand.Night night, List<UUID> players, Function<UUID, Points> net) {
    Map<UUID, Points> amounts = new HashMap<>();
    players.forEach(each -> amounts.merge(accountOf(each), net.apply(each), Points::plus));
    hands.add(new KnownHand(new HandPrint(amounts), night, null, night.date(), 0, null));
  }

  private UUID accountOf(UUID player) {
    return accounts.getOrDefault(player, player);
  }
}
