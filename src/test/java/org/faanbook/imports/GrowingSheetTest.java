package org.faanbook.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.UUID;
import org.faanbook.competition.ImportedHand;
import org.faanbook.competition.Part;
import org.faanbook.imports.layout.Layout;
import org.faanbook.imports.layout.ScoreSheet;
import org.faanbook.imports.layout.SheetHand;
import org.faanbook.ledger.Stake;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A club keeps one sheet, and uploads it again and again while everything around it changes. The
 * model is the sheet itself: after any upload that is accepted, the books hold exactly its hands.
 */
class GrowingSheetTest {
  private static final int HISTORIES = Integer.getInteger("histories", 150);
  private static final LocalDate FIRST_DAY = LocalDate.of(2026, 3, 13);

  /** So few that equal hands are common. */
  private static final List<List<Integer>> AMOUNTS =
      List.of(
          List.of(32, -16, -8, -8),
          List.of(48, -16, -16, -16),
          List.of(64, -64, 0, 0),
          List.of(0, 0, 0, 0));

  private record Row(LocalDate date, int game, List<String> names, List<Integer> amounts) {}

  private record Counted(LocalDate date, HandPrint print) {}

  private Random random;
  private boolean undated;
  private PaperBooks books;
  private List<Row> rows;
  private Map<String, UUID> meant;
  private LocalDate today;
  private int titleRows;
  private String story;
  private final Map<String, Integer> seen = new TreeMap<>();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noHandIsEverDoubledOrLost(boolean withoutDates) {
    undated = withoutDates;
    for (int seed = 0; seed < HISTORIES; seed++) {
      try {
        live(new Random(seed));
      } catch (AssertionError failure) {
        throw new AssertionError("Seed " + seed + ":\n" + story, failure);
      }
    }
    assertThat(seen).containsKeys("accepted", "corrected", "erased player recognised", "merged");
    assertThat(seen.getOrDefault("asked about an unchanged sheet", 0))
        .as(seen.toString())
        .isLessThan(seen.get("accepted") / 5);
  }

  private void live(Random seeded) {
    random = seeded;
    books = new PaperBooks();
    rows = new ArrayList<>();
    meant = new HashMap<>(Map.of("Jose", books.join("José")));
    today = FIRST_DAY;
    titleRows = 0;
    grow();
    upload();
    for (int step = 0; step < 25; step++) {
      switch (random.nextInt(12)) {
        case 0, 1, 2 -> grow();
        case 3, 4, 5 -> upload();
        case 6 -> correct();
        case 7 -> pick(books.imports).ifPresent(books::undo);
        case 8 ->
            anyNamed().ifPresent(player -> books.rename(player, "Renamed " + random.nextInt()));
        case 9 -> anyNamed().ifPresent(books::erase);
        case 10 -> merge();
        default -> titleRows++;
      }
      assertEachGameCountsOnce();
    }
    upload();
  }

  private void grow() {
    today = today.plusDays(7L * random.nextInt(2));
    for (int more = random.nextInt(5); more >= 0; more--) {
      // One person is Wing on some nights and Wing Yan on others.
      String wing = today.toEpochDay() % 2 == 0 ? "Wing" : "Wing Yan";
      List<String> names = new ArrayList<>(List.of("Mei", "Jose", "陳大文", "Peter", wing));
      names.remove(random.nextInt(3) == 0 ? random.nextInt(5) : 0);
      rows.add(new Row(today, rows.size() / 6, names, anyAmounts()));
    }
  }

  private List<Integer> anyAmounts() {
    List<Integer> amounts = new ArrayList<>(AMOUNTS.get(random.nextInt(AMOUNTS.size())));
    Collections.shuffle(amounts, random);
    return amounts;
  }

  /**
   * Changes one row. Nothing can tie a sheet to the books unless some of it stays the same, so a
   * date is changed, or an undated row, only while they share several hands.
   */
  private void correct() {
    upload();
    int index = random.nextInt(rows.size());
    Row row = rows.get(index);
    if (rows.size() < 6 && undated) {
      return;
    }
    boolean date = rows.size() >= 6 && random.nextBoolean();
    rows.set(
        index,
        date
            ? new Row(row.date().plusDays(14), row.game(), row.names(), row.amounts())
            : new Row(row.date(), row.game(), row.names(), anyAmounts()));
    upload();
  }

  private void merge() {
    UUID one = meant.get("Wing");
    UUID other = meant.get("Wing Yan");
    if (one != null
        && other != null
        && !one.equals(other)
        && !books.player(one).erased()
        && !books.player(other).erased()) {
      books.merge(one, other);
      meant.put("Wing", other);
      seen.merge("merged", 1, Integer::sum);
    }
  }

  /** Uploads as an organiser would, who answers each question truthfully. */
  private void upload() {
    Map<String, String> chosen = new HashMap<>();
    Repeats.Overlap overlap = null;
    if (!hasHands(meant.get("Jose"))) {
      chosen.put("jose", meant.get("Jose").toString());
    }
    for (int questions = 0; questions < 20; questions++) {
      Set<String> known = new HashSet<>(meant.keySet());
      known.removeIf(name -> !hasHands(meant.get(name)));
      story = describe() + "\nwith " + chosen + " " + overlap;
      try {
        Stake stake = books.hands.isEmpty() ? new Stake(BigDecimal.TEN) : null;
        check(books.upload(sheet(), chosen, overlap, stake), known);
        return;
      } catch (Refusal question) {
        assertThat(question.fault()).isEqualTo(Fault.AMBIGUOUS_SHEET);
        Optional<UUID> stale = importOfAHandThatTheSheetLacks();
        seen.merge(
            stale.isPresent() ? "corrected" : "asked about an unchanged sheet", 1, Integer::sum);
        if (question.field().equals("match")) {
          String name = (String) question.reason().arguments().get(1);
          chosen.put(TypedText.nameKey(name), Objects.toString(meant.get(name), "new"));
        } else if (stale.isPresent()) {
          undoKeepingNames(stale.get(), chosen);
        } else {
          overlap = Repeats.Overlap.SKIP;
        }
      }
    }
    throw new AssertionError("The questions never end.");
  }

  private void undoKeepingNames(UUID sheet, Map<String, String> chosen) {
    books.undo(sheet);
    chosen.put("jose", meant.get("Jose").toString());
  }

  private void check(List<NameMatches.Match> matches, Set<String> known) {
    seen.merge("accepted", 1, Integer::sum);
    for (NameMatches.Match match : matches) {
      if (known.contains(match.name()) && !match.name().startsWith("Wing")) {
        assertThat(match.player()).as(match.name()).isEqualTo(meant.get(match.name()));
        if (books.player(match.player()).erased()) {
          seen.merge("erased player recognised", 1, Integer::sum);
        }
      }
      meant.put(match.name(), match.player());
    }
    assertThat(books.hands.stream().map(this::counted))
        .containsExactlyInAnyOrderElementsOf(rows.stream().map(this::counted).toList());
    List<KnownHand.Night> nights =
        books.hands.stream().map(PaperBooks.Entry::night).distinct().toList();
    assertThat(nights).extracting(KnownHand.Night::date).doesNotHaveDuplicates();
    assertThat(nights).allMatch(night -> night.stake().perPoint().equals(BigDecimal.TEN));
  }

  private void assertEachGameCountsOnce() {
    Map<List<Object>, Integer> starts = new HashMap<>();
    for (PaperBooks.Entry entry : books.hands) {
      for (ImportedHand.Outcome each : entry.hand().outcomes()) {
        starts.merge(
            List.of(entry.night(), entry.hand().game(), books.accountOf(each.player())),
            each.firstOfGame() ? 1 : 0,
            Integer::sum);
      }
    }
    // Two who were merged afterwards have each been counted.
    starts.forEach(
        (seat, count) -> assertThat(count).isBetween(1, books.wasMergedInto(seat.get(2)) ? 2 : 1));
  }

  private Optional<UUID> importOfAHandThatTheSheetLacks() {
    List<Counted> left = new ArrayList<>(rows.stream().map(this::counted).toList());
    return books.hands.stream()
        .filter(entry -> !left.remove(counted(entry)))
        .map(PaperBooks.Entry::sheet)
        .findFirst();
  }

  private boolean hasHands(UUID player) {
    return books.hands.stream()
        .anyMatch(entry -> books.print(entry.hand()).players().contains(player));
  }

  private Counted counted(PaperBooks.Entry entry) {
    return new Counted(undated ? null : entry.date(), books.print(entry.hand()));
  }

  private Counted counted(Row row) {
    Map<UUID, Points> amounts = new HashMap<>();
    for (int seat = 0; seat < 4; seat++) {
      amounts.put(
          meant.getOrDefault(row.names().get(seat), new UUID(0, seat)),
          Points.of(row.amounts().get(seat)));
    }
    return new Counted(undated ? null : row.date(), new HandPrint(amounts));
  }

  private ScoreSheet sheet() {
    List<SheetHand> hands = new ArrayList<>();
    for (Row row : rows) {
      List<SheetHand.Share> shares = new ArrayList<>();
      for (int seat = 0; seat < 4; seat++) {
        shares.add(
            new SheetHand.Share(
                row.names().get(seat), Points.of(row.amounts().get(seat)), Part.SAT));
      }
      SheetHand.Sitting sitting =
          new SheetHand.Sitting(undated ? today : row.date(), "", "" + row.game());
      hands.add(
          new SheetHand(
              2 + titleRows + hands.size(), sitting, shares, Points.ZERO, null, false, false));
    }
    return new ScoreSheet(Layout.COLUMN_PER_PLAYER, hands, "", undated);
  }

  private String describe() {
    StringJoiner text = new StringJoiner("\n");
    for (PaperBooks.Entry entry : books.hands) {
      List<String> shares =
          entry.hand().outcomes().stream()
              .map(
                  each -> books.player(books.accountOf(each.player())).name() + " " + each.points())
              .toList();
      int sheet = books.imports.indexOf(entry.sheet());
      text.add(
          "Import %d row %d: %s %s".formatted(sheet, entry.hand().row(), entry.date(), shares));
    }
    text.add("The sheet, on " + today + ", from row " + (2 + titleRows));
    rows.forEach(row -> text.add(row.date() + " " + row.names() + " " + row.amounts()));
    return text.toString();
  }

  private Optional<UUID> anyNamed() {
    return pick(books.players).filter(player -> !player.erased()).map(Roll.Player::id);
  }

  private <T> Optional<T> pick(List<T> all) {
    return all.isEmpty() ? Optional.empty() : Optional.of(all.get(random.nextInt(all.size())));
  }
}
