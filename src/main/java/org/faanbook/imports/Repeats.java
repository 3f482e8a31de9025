package org.faanbook.imports;

import io.quarkus.hibernate.orm.panache.Panache;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.competition.ImportedHand;
import org.faanbook.game.PlayedHand;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.layout.SheetHand;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.journal.StoredJson;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows of a sheet that the books already have, imported or logged at the table. A sheet
 * that has only grown adds its new rows. One that was changed cannot be told from a second sitting.
 */
final class Repeats {
  private final UUID club;
  private final @Nullable Overlap overlap;
  private final Findings findings;
  private final Set<LocalDate> playedOn;

  /** What to do where a table's night is partly in the books. */
  enum Overlap implements Coded {
    SKIP,
    ADD
  }

  /** A hand in little memory: who was at it, and who had what. */
  private record Print(UUID table, UUID amounts) {
    static Print of(Map<UUID, Points> amounts) {
      SortedMap<UUID, Points> sorted = new TreeMap<>(amounts);
      return new Print(digest(sorted.keySet()), digest(sorted));
    }

    private static UUID digest(Object value) {
      return UUID.nameUUIDFromBytes(value.toString().getBytes(StandardCharsets.UTF_8));
    }
  }

  Repeats(UUID club, @Nullable Overlap overlap, Findings findings) {
    this.club = club;
    this.overlap = overlap;
    this.findings = findings;
    playedOn =
        Set.copyOf(
            Panache.getEntityManager()
                .createQuery(
                    "select distinct date from CompetitionRow where clubId = ?1", LocalDate.class)
                .setParameter(1, club)
                .getResultList());
  }

  /** One date's hands, less those that are known. */
  List<SheetHand> without(
      LocalDate date, List<SheetHand> hands, Function<SheetHand, Map<UUID, Points>> amounts) {
    Map<Print, Integer> unmatched =
        overlap == Overlap.ADD || !playedOn.contains(date) ? new HashMap<>() : known(date);
    Set<UUID> sharing = new HashSet<>();
    Map<UUID, Integer> firstNewRow = new LinkedHashMap<>();
    List<SheetHand> fresh = new ArrayList<>();
    for (SheetHand hand : hands) {
      Print print = Print.of(amounts.apply(hand));
      if (unmatched.containsKey(print)) {
        unmatched.computeIfPresent(print, (same, count) -> count > 1 ? count - 1 : null);
        sharing.add(print.table());
      } else {
        firstNewRow.putIfAbsent(print.table(), hand.row());
        fresh.add(hand);
      }
    }
    firstNewRow
        .keySet()
        .retainAll(unmatched.keySet().stream().map(Print::table).collect(Collectors.toSet()));
    firstNewRow.forEach(
        (table, row) -> {
          if (overlap == null && sharing.contains(table)) {
            throw Fault.AMBIGUOUS_SHEET.at("overlap", "import.changed-night", row, date.toString());
          }
          findings.warn("import.same-night", row, date.toString());
        });
    return fresh;
  }

  private Map<Print, Integer> known(LocalDate date) {
    Map<Print, Integer> known = new HashMap<>();
    for (CompetitionRow night :
        CompetitionRow.<CompetitionRow>list("clubId = ?1 and date = ?2", club, date)) {
      if (night.importedHands != null) {
        ImportedHandsRow.forEach(
            night.id,
            hands ->
                hands.forEach(
                    hand ->
                        known.merge(
                            Print.of(
                                hand.outcomes().stream()
                                    .collect(
                                        Collectors.toMap(
                                            each -> PlayerRow.accountOf(each.player()),
                                            ImportedHand.Outcome::points,
                                            Points::plus))),
                            1,
                            Integer::sum)));
      }
      if (night.games > 0) {
        logged(night.id)
            .forEach(
                hand ->
                    known.merge(
                        Print.of(
                            hand.chairs().stream()
                                .collect(
                                    Collectors.toMap(
                                        PlayerRow::accountOf, hand::net, Points::plus))),
                        1,
                        Integer::sum));
      }
      Panache.getEntityManager().detach(night);
    }
    return known;
  }

  private static Stream<PlayedHand> logged(UUID competition) {
    return Panache.getSession()
        .createQuery(
            "select h.playedJson from HandRow h join GameRow g on g.id = h.gameId where g.competitionId = ?1 and h.number is not null",
            String.class)
        .setParameter(1, competition)
        .getResultList()
        .stream()
        .map(json -> StoredJson.read(json, PlayedHand.class));
  }
}
