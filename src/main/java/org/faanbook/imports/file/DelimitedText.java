package org.faanbook.imports.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.faanbook.spreadsheet.TextCell;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;

/** CSV, TSV and pasted text. */
final class DelimitedText {
  /** The earlier wins a tie: a file with semicolons may have a comma in every number. */
  private static final String SEPARATORS = "\t;|,，";

  private static final Pattern EXCEL_HINT = Pattern.compile("\uFEFF?\"?sep=(.)\"?[\r\n]");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
  private static final int MAX_FIELDS = 16_384;
  private static final int LOOKED_AT = 64 * 1024;
  private static final int MAX_ROW_LENGTH = 1024 * 1024;

  private DelimitedText() {}

  /** Where no separator is found, a row is split at its spaces if a row must have several cells. */
  static Tab read(String whole, boolean severalColumns) {
    String text = whole.startsWith("\uFEFF") ? whole.substring(1) : whole;
    Matcher hint = EXCEL_HINT.matcher(text);
    boolean hinted = hint.lookingAt() && SEPARATORS.contains(hint.group(1));
    char separator = hinted ? hint.group(1).charAt(0) : separator(text, severalColumns);
    Tab tab = new Tab("", separator);
    CsvRecordHandler records =
        CsvRecordHandler.builder()
            .maxFields(MAX_FIELDS)
            .maxFieldSize(SheetLimits.CELL_CHARACTERS)
            .maxRecordSize(MAX_ROW_LENGTH)
            .build();
    int number = 0;
    try (CsvReader<CsvRecord> csv =
        CsvReader.builder()
            .fieldSeparator(separator == ' ' ? '\t' : separator)
            .skipEmptyLines(false)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .trimWhitespacesAroundQuotes(true)
            .allowUnclosedQuote(false)
            .maxBufferSize(MAX_ROW_LENGTH)
            .build(records, text)) {
      for (CsvRecord record : csv) {
        number++;
        if (!(hinted && number == 1) && !record.getField(0).startsWith("```")) {
          tab.add(
              number,
              separator == ' '
                  ? List.of(Tab.clean(record.getField(0)).split(" ", -1))
                  : record.getFields().stream().map(DelimitedText::unguarded).toList());
        }
      }
    } catch (CsvParseException | IOException broken) {
      throw Fault.UNREADABLE_SHEET.because(
          "reading.bad-row", number + 1, SheetLimits.CELL_CHARACTERS);
    }
    return tab;
  }

  /** The one that the most rows have, and have equally often. */
  private static char separator(String text, boolean severalColumns) {
    List<String> lines =
        QUOTED
            .matcher(text.substring(0, Math.min(text.length(), LOOKED_AT)))
            .replaceAll("")
            .lines()
            .filter(line -> !line.isBlank())
            .limit(SheetLimits.SAMPLE)
            .toList();
    char best = severalColumns ? ' ' : ',';
    long most = 0;
    for (int index = 0; index < SEPARATORS.length(); index++) {
      char separator = SEPARATORS.charAt(index);
      Map<Long, Long> rowsByCount =
          lines.stream()
              .map(line -> line.chars().filter(each -> each == separator).count())
              .filter(count -> count > (severalColumns ? 1 : 0))
              .collect(Collectors.groupingBy(count -> count, Collectors.counting()));
      LongSummaryStatistics rows =
          rowsByCount.values().stream().mapToLong(Long::longValue).summaryStatistics();
      long weight = rowsByCount.isEmpty() ? 0 : rows.getSum() + rows.getMax();
      if (weight > most) {
        most = weight;
        best = separator;
      }
    }
    return best == ' ' && text.indexOf('\t') >= 0 ? '\t' : best;
  }

  /** Takes off the apostrophe with which our own exports keep a name from being a formula. */
  private static String unguarded(String cell) {
    return cell.startsWith("'")
            && cell.length() <= 2 * TypedText.LONGEST_NAME
            && TextCell.of(cell.substring(1)).equals(cell)
        ? cell.substring(1)
        : cell;
  }
}
