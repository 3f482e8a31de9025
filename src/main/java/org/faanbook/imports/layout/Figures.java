package org.faanbook.imports.layout;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.text.TypedText;

/** A numeric column's amounts in hundredths, and how they relate to another column's. */
final class Figures {
  final Column column;
  final long[] values;
  final BitSet filled = new BitSet();

  /** The player who heads it, without a sign of money: "Mei $" is Mei's too. */
  final String owner;

  Figures(Column column, List<Cells> rows, Mapping mapping) {
    this.column = column;
    owner =
        TypedText.nameKey(Vocabulary.player(column.heading()))
            .replaceAll("[\\p{P}\\p{Sc}]", "")
            .replaceFirst("(?<=.)(hkd?|money)$", "");
    values = new long[rows.size()];
    for (int row = 0; row < values.length; row++) {
      String cell = column.in(rows.get(row));
      values[row] = mapping.roughly(cell);
      filled.set(row, values[row] != 0 || Amounts.isNumber(cell));
    }
  }

  boolean hasLoss() {
    return Arrays.stream(values).anyMatch(value -> value < 0);
  }

  /**
   * Whether it looks like a tally, such as of kongs, rather than a player's only slip of the pen.
   */
  boolean isTally() {
    long[] counts = Arrays.stream(values).filter(value -> value != 0).toArray();
    return !hasLoss()
        && (counts.length > 1 || (counts.length == 1 && counts[0] <= Mapping.SEATS * 100));
  }

  /** Whether this is the running total of another column, perhaps starting afresh now and then. */
  boolean addsUp(Figures amounts) {
    if (equals(amounts) || !filled.intersects(amounts.filled)) {
      return false;
    }
    BitSet either = (BitSet) filled.clone();
    either.or(amounts.filled);
    int[] rows =
        either.stream()
            .limit(SheetLimits.SAMPLE)
            .filter(row -> filled.get(row) || amounts.values[row] != 0)
            .toArray();
    int carried = 0;
    int fitting = 1;
    for (int step = 1; step < rows.length; step++) {
      long before = values[rows[step - 1]];
      int row = rows[step];
      boolean carries = before != 0 && values[row] == before + amounts.values[row];
      carried += carries && filled.get(row) ? 1 : 0;
      fitting += filled.get(row) && (carries || values[row] == amounts.values[row]) ? 1 : 0;
    }
    return carried > 0
        && 5 * fitting > 4 * rows.length
        && Arrays.stream(amounts.values).anyMatch(value -> value != 0);
  }

  /** What its heading adds to another's, as "cash" in "Mei cash" beside "Mei", or else blank. */
  String addedTo(Figures other) {
    String rest =
        !other.owner.isEmpty() && owner.contains(other.owner) ? owner.replace(other.owner, "") : "";
    return rest.chars().allMatch(Character::isDigit) ? "" : rest;
  }

  boolean multiplies(Figures other) {
    return multiplies(values, other.values);
  }

  /** Whether some amounts are others times a positive constant. */
  static boolean multiplies(long[] these, long[] others) {
    int first =
        IntStream.range(0, others.length).filter(at -> others[at] != 0).findFirst().orElse(-1);
    return first >= 0
        && Long.signum(these[first]) == Long.signum(others[first])
        && IntStream.range(0, these.length)
            .allMatch(at -> these[at] * others[first] == others[at] * these[first]);
  }
}
