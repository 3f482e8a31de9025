package org.faanbook.spreadsheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.faanbook.text.Message;
import org.junit.jupiter.api.Test;

class XlsxExportTest {
  private static Export counting(List<Supplier<List<List<Value>>>> batches) {
    return new Export(
        "hands",
        "head",
        List.of(
            new Grid(
                Message.of("sheet.hands"), List.of(Grid.Column.narrow("sheet.hand")), batches)));
  }

  private static List<List<Value>> numbers(int from, int to) {
    return IntStream.range(from, to).mapToObj(number -> List.of(Value.of(number))).toList();
  }

  @Test
  void rowsThatDoNotFitOnASheetGoOnToTheNext() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new XlsxExport(
            counting(List.of(() -> numbers(1, 3), List::of, () -> numbers(3, 6))),
            Locale.ENGLISH,
            out,
            4)
        .write();

    try (ReadableWorkbook workbook =
        new ReadableWorkbook(new ByteArrayInputStream(out.toByteArray()))) {
      assertThat(workbook.findSheet("Hands").orElseThrow().read())
          .extracting((Row row) -> row.getCellText(0))
          .containsExactly("Hand", "1", "2", "3");
      assertThat(workbook.findSheet("Hands 2").orElseThrow().read())
          .extracting((Row row) -> row.getCellText(0))
          .containsExactly("Hand", "4", "5");
    }
  }

  @Test
  void mostOfAFileIsSentBeforeItsLastRowsAreFetched() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    AtomicInteger sent = new AtomicInteger();
    Export export =
        counting(
            List.of(
                () -> numbers(0, 50_000),
                () -> {
                  sent.set(out.size());
                  return numbers(0, 1);
                }));

    XlsxExport.write(export, Locale.ENGLISH, out);
    assertThat(sent.get()).isGreaterThan(out.size() / 2);
    out.reset();
    CsvExport.write(export, Locale.ENGLISH, out);
    assertThat(sent.get()).isGreaterThan(out.size() / 2);
  }
}
