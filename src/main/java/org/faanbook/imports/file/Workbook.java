package org.faanbook.imports.file;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.faanbook.text.Refusal;

/**
 * The values in an XLSX file, as text. The libraries put no bound on a cell's address or length, or
 * on the shared strings, so a file of a few kilobytes could fill the heap.
 */
final class Workbook {
  private static final int MAX_ENTRIES = 500_000;
  private static final int MAX_ATTRIBUTE_LENGTH = 300;
  private static final int LAST_COLUMN = 16_384;
  private static final int DAYS_FROM_1900_TO_1904 = 1_462;
  private static final MathContext EXCELS_DIGITS = new MathContext(15);
  private static final Pattern ADDRESS = Pattern.compile("([A-Z]{1,3})[0-9]{1,7}");
  private static final Pattern DOWN_A_COLUMN =
      Pattern.compile("([A-Z]{1,2})([0-9]{1,7}):\\1([0-9]{1,7})");
  private static final Pattern NUMBER =
      Pattern.compile("-?[0-9]{1,30}(\\.[0-9]{1,40})?([eE][+-]?[0-9]{1,2})?");
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  /** Those that the standard numbers, its East Asian ones included. */
  private static final Pattern BUILT_IN_DATE = Pattern.compile("1[4-7]|22|2[7-9]|3[016]|5[0-47-8]");

  private final ZipFile zip;
  private final Map<String, ZipEntry> entries = new HashMap<>();
  private final List<Listed> tabs = new ArrayList<>();
  private final List<String> strings = new ArrayList<>();
  private final BitSet dateStyles = new BitSet();
  private int dayShift;
  private long unpacked;

  /** A tab that is not hidden. */
  private record Listed(String name, String part) {}

  private record Related(String type, String part) {}

  Workbook(ZipFile zip) throws IOException, XMLStreamException {
    this.zip = zip;
    zip.stream().forEach(entry -> entries.putIfAbsent(partKey(entry.getName()), entry));
    String book =
        related("").values().stream()
            .filter(each -> each.type().endsWith("/officeDocument"))
            .map(Related::part)
            .findFirst()
            .orElseThrow(ZipException::new);
    Map<String, Related> parts = related(book);
    listTabs(open(book), parts);
    for (Related each : parts.values()) {
      if (each.type().endsWith("/sharedStrings") && strings.isEmpty()) {
        readStrings(open(each.part()));
      } else if (each.type().endsWith("/styles")) {
        readStyles(open(each.part()));
      }
    }
  }

  List<String> tabNames() {
    return tabs.stream().map(Listed::name).toList();
  }

  Tab read(int index, int maxRows) throws IOException, XMLStreamException {
    Tab tab = new Tab(tabs.get(index).name(), '\0');
    XmlPart xml = open(tabs.get(index).part());
    tab.dayShift = dayShift;
    int number = 0;
    while (tab.rows().size() < maxRows && xml.nextWithin(0)) {
      if (xml.name().equals("row")) {
        number = xml.attribute("r").isEmpty() ? number + 1 : Integer.parseInt(xml.attribute("r"));
        boolean hidden = xml.attribute("hidden").matches("1|true");
        int before = tab.rows().size();
        tab.add(number, row(xml));
        if (hidden && tab.rows().size() > before) {
          tab.hiddenRows.add(number);
        }
      } else if (xml.name().equals("mergeCell") && tab.merges.size() < SheetLimits.ROWS) {
        Matcher range = DOWN_A_COLUMN.matcher(xml.attribute("ref"));
        if (range.matches()) {
          tab.merges.add(
              new Tab.Merge(
                  Cells.indexOf(range.group(1)),
                  Integer.parseInt(range.group(2)),
                  Integer.parseInt(range.group(3))));
        }
      }
    }
    return tab;
  }

  private List<String> row(XmlPart xml) throws XMLStreamException {
    List<String> cells = new ArrayList<>();
    int column = -1;
    for (int row = xml.depth(); xml.nextWithin(row); ) {
      if (xml.name().equals("c")) {
        Matcher address = ADDRESS.matcher(xml.attribute("r"));
        column =
            address.matches() ? Cells.indexOf(address.group(1)) : Math.min(column + 1, LAST_COLUMN);
        String value = cell(xml);
        if (!value.isBlank()) {
          SheetLimits.check(column + 1L, SheetLimits.COLUMNS, "reading.too-many-columns");
          cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), ""));
          cells.set(column, value);
        }
      }
    }
    return cells;
  }

  private String cell(XmlPart xml) throws XMLStreamException {
    String type = xml.attribute("t");
    String style = xml.attribute("s");
    String value = null;
    boolean formula = false;
    for (int cell = xml.depth(); xml.nextWithin(cell); ) {
      switch (xml.name()) {
        case "v" -> value = xml.text();
        case "is" -> value = richText(xml);
        default -> formula |= xml.name().equals("f");
      }
    }
    if (value == null || value.isEmpty()) {
      // A formula that was never worked out must not pass for a blank.
      return formula && !type.equals("str") ? "#VALUE!" : "";
    }
    return switch (type) {
      case "s" -> strings.get(Integer.parseInt(value.strip()));
      case "b" -> value.equals("1") ? "TRUE" : "FALSE";
      case "", "n" -> number(value, !style.isEmpty() && dateStyles.get(Integer.parseInt(style)));
      default -> value;
    };
  }

  private String number(String value, boolean date) {
    if (!NUMBER.matcher(value).matches()) {
      return value;
    }
    // Sums in floating point leave dust, such as 5.5E-17.
    BigDecimal number =
        new BigDecimal(value, EXCELS_DIGITS)
            .setScale(9, RoundingMode.HALF_EVEN)
            .stripTrailingZeros();
    return date
        ? SerialDates.of(number.add(BigDecimal.valueOf(dayShift)))
            .map(LocalDate::toString)
            .orElse(number.toPlainString())
        : number.toPlainString();
  }

  /** Runs of text joined, without their phonetic guides. */
  private static String richText(XmlPart xml) throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    for (int item = xml.depth(); xml.nextWithin(item); ) {
      if (xml.name().equals("rPh")) {
        xml.skip();
      } else if (xml.name().equals("t")) {
        text.append(xml.text());
        SheetLimits.check(text.length(), SheetLimits.CELL_CHARACTERS, "reading.long-cell");
      }
    }
    return ESCAPE
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    Character.toString(Integer.parseInt(escape.group(1), 16))));
  }

  private void readStrings(XmlPart xml) throws XMLStreamException {
    long characters = 0;
    while (xml.nextWithin(0)) {
      if (xml.name().equals("si")) {
        String text = richText(xml);
        strings.add(text);
        characters += text.length();
        SheetLimits.check(characters, SheetLimits.CHARACTERS, "reading.too-much-text");
        SheetLimits.check(strings.size(), MAX_ENTRIES, "reading.too-many-texts");
      }
    }
  }

  private void readStyles(XmlPart xml) throws XMLStreamException {
    Map<Integer, Boolean> isDate = new HashMap<>();
    while (xml.nextWithin(0)) {
      if (xml.name().equals("numFmt") && isDate.size() < MAX_ENTRIES) {
        String code = brief(xml, "formatCode").replaceAll("\"[^\"]*\"|\\[[^]]*]|\\\\.", "");
        isDate.put(Integer.valueOf(xml.attribute("numFmtId")), code.matches(".*[dyDY].*"));
      } else if (xml.name().equals("cellXfs")) {
        int style = 0;
        for (int list = xml.depth(); xml.nextWithin(list); ) {
          if (xml.name().equals("xf")) {
            String format = xml.attribute("numFmtId");
            dateStyles.set(
                style++,
                !format.isEmpty()
                    && isDate.getOrDefault(
                        Integer.valueOf(format), BUILT_IN_DATE.matcher(format).matches()));
          }
        }
      }
    }
  }

  private void listTabs(XmlPart xml, Map<String, Related> parts) throws XMLStreamException {
    while (xml.nextWithin(0)) {
      Related part = xml.name().equals("sheet") ? parts.get(xml.attribute("id")) : null;
      if (xml.name().equals("workbookPr")) {
        dayShift = xml.attribute("date1904").matches("1|true") ? DAYS_FROM_1900_TO_1904 : dayShift;
      } else if (part != null && xml.attribute("state").matches("|visible")) {
        tabs.add(new Listed(Refusal.quote(xml.attribute("name")), part.part()));
        SheetLimits.check(tabs.size(), SheetLimits.TABS, "reading.too-many-tabs");
      }
    }
  }

  /** The parts that one part refers to, by their ids. */
  private Map<String, Related> related(String part) throws IOException, XMLStreamException {
    String folder = part.substring(0, part.lastIndexOf('/') + 1);
    XmlPart xml = open(folder + "_rels/" + part.substring(folder.length()) + ".rels");
    Map<String, Related> parts = new HashMap<>();
    while (xml.nextWithin(0)) {
      if (xml.name().equals("Relationship")) {
        String target = brief(xml, "Target");
        parts.put(
            brief(xml, "Id"),
            new Related(
                brief(xml, "Type"),
                target.startsWith("/") ? target.substring(1) : folder + target));
        SheetLimits.check(parts.size() / 5, SheetLimits.TABS, "reading.too-many-tabs");
      }
    }
    return parts;
  }

  /** Programs differ in a part's case and slashes, and some name it as ../xl/styles.xml. */
  private static String partKey(String name) {
    List<String> steps = new ArrayList<>();
    for (String step : name.toLowerCase(Locale.ROOT).replace("%20", " ").split("[/\\\\]", -1)) {
      if (step.equals("..") && !steps.isEmpty()) {
        steps.remove(steps.size() - 1);
      } else if (!step.matches("\\.{0,2}")) {
        steps.add(step);
      }
    }
    return String.join("/", steps);
  }

  private static String brief(XmlPart xml, String attribute) {
    String value = xml.attribute(attribute);
    return value.substring(0, Math.min(value.length(), MAX_ATTRIBUTE_LENGTH));
  }

  /** Closing the file closes its parts. */
  private XmlPart open(String part) throws IOException, XMLStreamException {
    ZipEntry entry = entries.get(partKey(part));
    if (entry == null) {
      throw new ZipException(part);
    }
    // The size that a file declares is the quick way to refuse it, but may be a lie.
    checkUnpacked(entry.getSize());
    return new XmlPart(
        zip.getInputStream(entry),
        bytes -> {
          unpacked += bytes;
          checkUnpacked(unpacked);
        });
  }

  private static void checkUnpacked(long bytes) {
    SheetLimits.check(
        bytes / (1024 * 1024) + 1, SheetLimits.UNPACKED_MEGABYTES, "reading.unpacks-too-large");
  }
}
