package org.faanbook.spreadsheet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.PaperSize;
import org.dhatim.fastexcel.Position;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes tables as a workbook, with numbers as numbers and dates as dates. */
public final class XlsxExport {
  /** A spreadsheet reads _x0041_ as A, unless its first underscore is itself written that way. */
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{1,4}_)");

  private final Workbook workbook;
  private final Export export;
  private final Locale locale;
  private final int rowsPerSheet;

  XlsxExport(Export export, Locale locale, OutputStream out, int rowsPerSheet) {
    workbook = new Workbook(out, "Faanbook", null);
    this.export = export;
    this.locale = locale;
    this.rowsPerSheet = rowsPerSheet;
  }

  public static void write(Export export, Locale locale, OutputStream out) throws IOException {
    new XlsxExport(export, locale, out, Worksheet.MAX_ROWS).write();
  }

  void write() throws IOException {
    workbook.properties().setDescription(export.head());
    for (Grid grid : export.grids()) {
      write(grid);
    }
    workbook.finish();
  }

  /** Rows that do not fit on a sheet go on to another. */
  private void write(Grid grid) throws IOException {
    int part = 1;
    Worksheet sheet = begin(grid, "");
    int row = 1;
    for (Supplier<List<List<Value>>> batch : grid.batches()) {
      for (List<Value> values : batch.get()) {
        if (row == rowsPerSheet) {
          sheet.finish();
          sheet = begin(grid, " " + ++part);
          row = 1;
        }
        for (int column = 0; column < values.size(); column++) {
          put(sheet, row, column, values.get(column));
        }
        row++;
      }
      sheet.flush();
    }
    sheet.finish();
  }

  private Worksheet begin(Grid grid, String suffix) {
    Worksheet sheet = workbook.newWorksheet(grid.title().in(locale) + suffix);
    for (int column = 0; column < grid.columns().size(); column++) {
      sheet.width(column, grid.columns().get(column).width());
      sheet.value(0, column, grid.columns().get(column).heading().in(locale));
      sheet.style(0, column).bold().fillColor("FFEEF0E4").horizontalAlignment("center").set();
    }
    sheet.freezePane(0, 1);
    sheet.repeatRows(0);
    sheet.paperSize(PaperSize.A4_PAPER);
    sheet.pageOrientation("landscape");
    sheet.setFitToPage(true);
    sheet.fitToHeight((short) 0);
    sheet.footer(export.head(), Position.CENTER);
    return sheet;
  }

  private void put(Worksheet sheet, int row, int column, Value value) {
    if (value instanceof Value.Typed typed) {
      sheet.value(row, column, escaped(typed.text()));
    } else if (value instanceof Value.Mixed mixed) {
      sheet.value(row, column, escaped(mixed.words().in(locale)));
    } else if (value instanceof Value.Said said) {
      sheet.value(row, column, said.words().in(locale));
    } else if (value instanceof Value.Figure figure) {
      sheet.value(row, column, figure.number());
    } else if (value instanceof Value.Amount amount) {
      sheet.value(row, column, amount.money().amount());
      sheet.style(row, column).format("#,##0.00_)").set();
    } else if (value instanceof Value.Day day) {
      sheet.value(row, column, day.date());
      sheet.style(row, column).format("yyyy-mm-dd").horizontalAlignment("center").set();
    }
  }

  private static String escaped(String typed) {
    return ESCAPE.matcher(typed).replaceAll("_x005F_");
  }
}
