package org.faanbook.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Writes a table as a file that Excel opens with a double click. */
public final class CsvExport {
  /** Without it, Excel reads UTF-8 in the machine's old code page, and garbles Chinese. */
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final Locale locale;
  private List<Value> row = List.of();

  private CsvExport(Locale locale) {
    this.locale = locale;
  }

  public static void write(Export export, Locale locale, OutputStream out) throws IOException {
    new CsvExport(locale).write(export.grids().get(0), new OutputStreamWriter(out, UTF_8));
  }

  private void write(Grid grid, Writer text) throws IOException {
    text.append(BYTE_ORDER_MARK);
    CsvWriter csv = CsvWriter.builder().quoteStrategy(new QuoteTypedText()).build(text);
    writeRow(csv, grid.columns().stream().map(column -> Value.of(column.heading())).toList());
    for (Supplier<List<List<Value>>> batch : grid.batches()) {
      batch.get().forEach(values -> writeRow(csv, values));
    }
    // The stream is closed only on success, so that a failed download does not look complete.
    csv.close();
  }

  private void writeRow(CsvWriter csv, List<Value> values) {
    row = values;
    csv.writeRecord(values.stream().map(this::text).toList());
  }

  private String text(Value value) {
    if (value instanceof Value.Typed typed) {
      return TextCell.of(typed.text());
    } else if (value instanceof Value.Mixed mixed) {
      return TextCell.of(mixed.words().in(locale));
    } else if (value instanceof Value.Said said) {
      return said.words().in(locale);
    } else if (value instanceof Value.Figure figure) {
      return figure.number().toPlainString();
    } else if (value instanceof Value.Amount amount) {
      return amount.money().toString();
    }
    return value instanceof Value.Day day ? day.date().toString() : "";
  }

  /** Some spreadsheets would split an unquoted name at a semicolon. */
  private final class QuoteTypedText implements QuoteStrategy {
    @Override
    public boolean quoteValue(int line, int column, String value) {
      return row.get(column) instanceof Value.Typed;
    }
  }
}
