package org.faanbook.imports.layout;

import static org.faanbook.imports.layout.ColumnRole.CLUB;
import static org.faanbook.imports.layout.ColumnRole.DISCARDER;
import static org.faanbook.imports.layout.ColumnRole.FAAN;
import static org.faanbook.imports.layout.ColumnRole.LIABLE;
import static org.faanbook.imports.layout.ColumnRole.METHOD;
import static org.faanbook.imports.layout.ColumnRole.NAME;
import static org.faanbook.imports.layout.ColumnRole.SELF_DRAW;
import static org.faanbook.imports.layout.ColumnRole.WINNER;
import static org.faanbook.imports.layout.Mapping.SEATS;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.faanbook.competition.Part;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.file.Cells;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Declaration;
import org.faanbook.scoring.Pricing;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.faanbook.tile.Wind;
import org.jspecify.annotations.Nullable;

/** Makes hands of a sheet of winners, discarders and faan, and prices each by the rules. */
final class PricedRows {
  private static final int MAX_FAAN = 99;

  private final Mapping mapping;
  private final Rules rules;
  private final Findings findings;
  private final List<Column> seatColumns;
  private final Map<String, String> spellings = new HashMap<>();
  private boolean warnedOfBlank;

  PricedRows(Mapping mapping, Rules rules, Findings findings) {
    this.mapping = mapping;
    this.rules = rules;
    this.findings = findings;
    seatColumns = AmountRows.inSeatOrder(mapping.all(NAME));
  }

  static Map<Wind, Points> payments(
      Wind winner, @Nullable Wind discarder, @Nullable Wind liable, int faan, Rules rules) {
    Declaration win =
        new Declaration(Wind.EAST, winner, discarder, liable, new Claim.Counted(faan, false));
    return Pricing.bySeat(win, Math.min(faan, rules.cap()), rules);
  }

  /** Whether a column other than the discarder's says that the hand was self-drawn. */
  static boolean isSelfDrawn(Mapping mapping, Cells row) {
    return isYes(mapping.cell(row, SELF_DRAW))
        || Stream.of(METHOD, SELF_DRAW)
            .anyMatch(role -> Vocabulary.says(mapping.cell(row, role), "no-discard"));
  }

  List<SheetHand> read(List<RowDetector.Result> results) {
    if (seatColumns.size() == SEATS) {
      return results.stream().map(result -> price(result, seated(result))).toList();
    }
    // Without seats, the table is the four whom the game or the whole sheet mentions.
    Map<SheetHand.Sitting, Map<String, String>> ofGames = new HashMap<>();
    Map<String, String> everyone = new LinkedHashMap<>();
    for (RowDetector.Result result : results) {
      for (String name : people(result.row())) {
        ofGames
            .computeIfAbsent(result.sitting(), first -> new LinkedHashMap<>())
            .putIfAbsent(TypedText.nameKey(name), name);
        everyone.putIfAbsent(TypedText.nameKey(name), name);
      }
    }
    List<SheetHand> hands = new ArrayList<>();
    for (RowDetector.Result result : results) {
      Map<String, String> ofGame = ofGames.getOrDefault(result.sitting(), Map.of());
      Map<String, String> four = ofGame.size() == SEATS ? ofGame : everyone;
      hands.add(
          price(result, four.size() == SEATS ? List.copyOf(four.values()) : people(result.row())));
    }
    hands.removeIf(hand -> hand.shares().isEmpty());
    return hands;
  }

  private List<String> seated(RowDetector.Result result) {
    List<String> names =
        seatColumns.stream().map(column -> spelling(column.in(result.seating()))).toList();
    if (names.contains("")) {
      throw Fault.UNREADABLE_SHEET.because("reading.who-sat", result.row().number());
    }
    return names;
  }

  private List<String> people(Cells row) {
    return Stream.concat(
            Stream.of(WINNER, DISCARDER, LIABLE)
                .map(role -> mapping.cell(row, role))
                .filter(cell -> !isYes(cell) && !isNo(cell)),
            seatColumns.stream().map(column -> column.in(row)))
        .filter(name -> !Vocabulary.isNothing(name) && !Vocabulary.says(name, "no-player"))
        .map(this::spelling)
        .distinct()
        .toList();
  }

  private SheetHand price(RowDetector.Result result, List<String> table) {
    Cells row = result.row();
    Map<Wind, Points> payments = new EnumMap<>(Wind.class);
    Map<Wind, Part> parts = new EnumMap<>(Wind.class);
    Integer faan = null;
    if (says(row, "false-win")) {
      String named = mapping.cell(row, WINNER);
      penalise(
          seatOf(
              row,
              named.isEmpty() || Vocabulary.says(named, "false-win") ? DISCARDER : WINNER,
              table),
          payments);
    } else if (!says(row, "drawn")) {
      Wind winner = seatOf(row, WINNER, table);
      Wind liable = liable(row, winner, table);
      Wind discarder = discarder(row, winner, liable, table);
      faan = faan(row);
      payments.putAll(payments(winner, discarder, liable, faan, rules));
      parts.put(winner, discarder == null ? Part.SELF_DREW : Part.WON);
      if (discarder != null) {
        parts.put(discarder, Part.DEALT_IN);
      }
    }
    List<SheetHand.Share> shares = new ArrayList<>();
    for (Wind seat : Wind.ALL) {
      Points points = payments.getOrDefault(seat, Points.ZERO);
      if (seat.ordinal() < table.size()) {
        shares.add(
            new SheetHand.Share(
                table.get(seat.ordinal()), points, parts.getOrDefault(seat, Part.SAT)));
      } else if (points.signum() != 0) {
        throw Fault.AMBIGUOUS_SHEET.because("reading.who-sat", row.number());
      }
    }
    Points club = payments.values().stream().reduce(Points.ZERO, Points::plus).negated();
    return new SheetHand(
        row.number(), result.sitting(), List.copyOf(shares), club, faan, false, faan != null);
  }

  private void penalise(Wind offender, Map<Wind, Points> payments) {
    Points penalty = Pricing.falseWin(rules);
    switch (rules.tariff().falseWin().to()) {
      case PLAYERS ->
          Wind.ALL.forEach(
              seat -> payments.put(seat, seat == offender ? penalty.times(1 - SEATS) : penalty));
      case CLUB -> payments.put(offender, penalty.negated());
    }
  }

  /** Whoever the column names, or else the loser of a hand that is marked as 包. */
  private @Nullable Wind liable(Cells row, Wind winner, List<String> table) {
    String cell = mapping.cell(row, LIABLE);
    boolean named =
        table.contains(cell) || !(Vocabulary.isNothing(cell) || isYes(cell) || isNo(cell));
    boolean marked =
        isYes(cell)
            || Stream.of(METHOD, SELF_DRAW, DISCARDER)
                .anyMatch(role -> Vocabulary.says(mapping.cell(row, role), "liable-win"));
    if (!named && !marked) {
      return null;
    }
    String loser = mapping.cell(row, DISCARDER);
    boolean nobody = !named && (Vocabulary.isNothing(loser) || Vocabulary.says(loser, "no-player"));
    Wind liable = nobody ? winner : seatOf(row, named ? LIABLE : DISCARDER, table);
    if (liable == winner) {
      throw Fault.AMBIGUOUS_SHEET.because("reading.who-is-liable", row.number());
    }
    return liable;
  }

  private @Nullable Wind discarder(
      Cells row, Wind winner, @Nullable Wind liable, List<String> table) {
    String cell = mapping.cell(row, DISCARDER);
    String method = mapping.cell(row, METHOD);
    if (!Vocabulary.isNothing(method) && !Vocabulary.says(method, "method")) {
      throw Fault.AMBIGUOUS_SHEET.at(
          "column", "reading.not-a-method", row.number(), Refusal.quote(method));
    }
    boolean marked = isSelfDrawn(mapping, row);
    boolean blank = Vocabulary.isNothing(cell) && !table.contains(cell);
    Wind named =
        blank || Vocabulary.says(cell, "no-discard") ? winner : seatOf(row, DISCARDER, table);
    if (contradicts(row, marked, blank, named == winner, named == liable)) {
      throw Fault.AMBIGUOUS_SHEET.because("reading.who-paid", row.number());
    } else if (blank && !marked && !warnedOfBlank) {
      findings.warn("reading.blank-discarder", row.number());
      warnedOfBlank = true;
    }
    return marked || named == winner ? null : named;
  }

  /**
   * A self-draw may name only its liable player. A blank means a self-draw only if no column would
   * say so.
   */
  private boolean contradicts(
      Cells row, boolean selfDrawn, boolean blank, boolean nobody, boolean liable) {
    if (selfDrawn) {
      return !nobody && !liable;
    }
    boolean blanksTell = mapping.has(DISCARDER) && !mapping.has(SELF_DRAW);
    return (blank && !blanksTell)
        || (nobody && Vocabulary.says(mapping.cell(row, METHOD), "on-discard"));
  }

  private int faan(Cells row) {
    String cell = mapping.cell(row, FAAN);
    Integer faan =
        Vocabulary.says(cell, "limit") ? Integer.valueOf(rules.cap()) : mapping.amounts.faan(cell);
    if (faan == null || faan > MAX_FAAN) {
      throw Fault.UNREADABLE_SHEET.because("reading.not-faan", row.number(), Refusal.quote(cell));
    } else if (faan < rules.minimum()) {
      findings.warn("reading.below-minimum", row.number(), faan, rules.minimum());
    }
    return faan;
  }

  /** Finds a player by name, or by the wind of their seat. */
  private Wind seatOf(Cells row, ColumnRole role, List<String> table) {
    String name = mapping.cell(row, role);
    int seat = table.indexOf(name);
    if (seat < 0) {
      seat = table.stream().map(TypedText::nameKey).toList().indexOf(TypedText.nameKey(name));
    }
    if (seat < 0
        && seatColumns.size() == SEATS
        && Vocabulary.seat(seatColumns.get(0).heading()) == 0) {
      seat = Vocabulary.seat(name);
    }
    if (seat < 0 || seat >= SEATS) {
      throw name.isEmpty()
          ? Fault.UNREADABLE_SHEET.because("reading.no-winner", row.number())
          : Fault.UNREADABLE_SHEET.because(
              "reading.not-at-table",
              row.number(),
              Refusal.quote(name),
              table.stream().limit(SEATS).map(Refusal::quote).toList());
    }
    return Wind.at(seat);
  }

  private boolean says(Cells row, String list) {
    return Stream.of(WINNER, DISCARDER, FAAN, METHOD)
        .anyMatch(role -> Vocabulary.says(mapping.cell(row, role), list));
  }

  private static boolean isYes(String cell) {
    return Vocabulary.says(cell, "yes") || cell.matches("[✓✔√☑]");
  }

  private static boolean isNo(String cell) {
    return Vocabulary.says(cell, "no");
  }

  /** All of a player's hands share one string for the name. */
  private String spelling(String name) {
    return spellings.computeIfAbsent(name, same -> same);
  }
}
