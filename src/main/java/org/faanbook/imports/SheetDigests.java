package org.faanbook.imports;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.layout.Findings;
import org.faanbook.imports.layout.Layout;
import org.faanbook.imports.layout.ScoreSheet;
import org.faanbook.imports.layout.SheetHand;

/**
 * Hashes by which a sheet is known again. They go into the log, so they cover no name: an erased
 * one could be found by trying names until the hash fits.
 */
final class SheetDigests {
  private static final Pattern FIGURE = Pattern.compile("[^\\p{L}0-9]*+[0-9][^\\p{L}]*+");

  private SheetDigests() {}

  /**
   * A hash of the first figures below the header, which stay the same as a sheet grows. It is empty
   * if there are none.
   */
  static String opening(Findings findings) {
    int header = requireNonNullElse(findings.headerRow(), 0);
    List<Cells> rows =
        findings.rows().stream()
            .limit(SheetLimits.SAMPLE)
            .filter(row -> row.number() > header)
            .toList();
    for (Cells row : rows) {
      List<String> figures =
          IntStream.range(0, row.size())
              .filter(index -> FIGURE.matcher(row.get(index)).matches())
              .mapToObj(index -> index + "=" + row.get(index))
              .toList();
      if (!figures.isEmpty()) {
        return DigestUtils.sha256Hex(String.join("\t", figures));
      }
    }
    return "";
  }

  /**
   * A hash of a sheet's hands. It leaves out what other rules or another order of day and month
   * would change, so that the same file is known however it is read.
   */
  static String ofHands(ScoreSheet sheet, NameMatches names, String choices) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    boolean priced = sheet.layout() == Layout.WINNER_AND_FAAN;
    ByteBuffer share = ByteBuffer.allocate(3 * Long.BYTES);
    for (SheetHand hand : sheet.hands()) {
      String date = sheet.undated() ? "" : eitherOrder(hand.sitting().date());
      DigestUtils.updateDigest(
          digest, "\n" + date + "\t" + hand.sitting().competition() + "\t" + hand.faan());
      for (SheetHand.Share each : hand.shares()) {
        UUID player = names.of(each.name()).player();
        share
            .clear()
            .putLong(player.getMostSignificantBits())
            .putLong(player.getLeastSignificantBits())
            .putLong(priced ? each.part().id().hashCode() : each.points().hundredths());
        digest.update(share.array());
      }
    }
    return HexFormat.of().formatHex(DigestUtils.updateDigest(digest, choices).digest());
  }

  private static String eitherOrder(LocalDate date) {
    int day = date.getDayOfMonth();
    int month = date.getMonthValue();
    return date.getYear() + " " + Math.min(day, month) + " " + Math.max(day, month);
  }
}
