package org.faanbook.imports.cells;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.faanbook.app.Dates;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.file.SerialDates;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads a sheet's dates. Which of day and month comes first is decided once, for all of them. */
public final class DateCells {
  private static final int MAX_LENGTH = 80;
  private static final int MONTHS = 12;
  private static final int HALF_YEAR_DAYS = 183;
  private static final int NINE_MONTHS_DAYS = 274;
  private static final String MONTH =
      "(?<name>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?";
  private static final String YEAR = "(?<year>\\d{4}|\\d{2})";
  private static final String ENDS = "(?![\\d:]|[/.-]\\d)";
  private static final String DAY_NAME = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?:星期|週|周|禮拜).)";
  private static final Pattern WEEKDAY = Pattern.compile("^" + DAY_NAME + "[., ]*");
  private static final Pattern TIME =
      Pattern.compile(
          "(?i)(?:[上下]午|晚上)? ?\\d{1,2}(?::\\d\\d(?::\\d\\d)? ?(?:[ap]m)?|(?:\\.\\d\\d)? ?[ap]m)");
  private static final Pattern ZONED =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d[:.\\d]*) ?(?:Z|UTC|GMT|([+-]\\d\\d(?::?\\d\\d)?))");
  private static final Pattern UNORDERED =
      Pattern.compile(
          "(?<first>\\d{1,2}) ?[/.-] ?(?<second>\\d{1,2})(?: ?[/.-] ?"
              + YEAR
              + ENDS
              + "|\\.?(?:$|,? ?(?:\\(.*|"
              + DAY_NAME
              + ".*)|,? \\d\\d?:\\d\\d))");
  private static final List<Pattern> NUMBERED =
      List.of(
          Pattern.compile(
              "(?<year>\\d{4}) ?[/.年 -] ?(?<month>\\d{1,2}) ?[/.月 -] ?(?<day>\\d{1,2})" + ENDS),
          Pattern.compile("(?<year>(?:19|20)\\d\\d)(?<month>\\d\\d)(?<day>\\d\\d)$"),
          Pattern.compile("(?:(?<year>\\d\\d)年)?(?<month>\\d{1,2})月(?<day>\\d{1,2})[日號号]?"));
  private static final List<Pattern> NAMED =
      List.of(
          Pattern.compile(
              "(?<day>\\d{1,2})(?:st|nd|rd|th)?(?: of)?[ ./-]*"
                  + MONTH
                  + "(?![a-z])(?:[ ,./-]*"
                  + YEAR
                  + ENDS
                  + ")?"),
          Pattern.compile(
              MONTH
                  + "[ ./-]*(?<day>\\d{1,2})(?!\\d)(?:st|nd|rd|th)?(?:[ ,./-]+"
                  + YEAR
                  + ENDS
                  + ")?"));

  private final @Nullable DateOrder order;
  private final ZoneId zone;
  private final int dayShift;
  private final @Nullable LocalDate given;
  private @Nullable LocalDate previous;

  /** Negative while the dates run backwards, positive while they run forwards. */
  private int direction;

  /** How to read 03/04/2026. */
  public enum DateOrder implements Coded {
    DMY,
    MDY
  }

  /** A date's parts. Unless it is ordered, day and month may be the other way round. */
  private record Written(@Nullable String year, int month, int day, boolean ordered) {}

  /**
   * Looks down the column of dates for their order, unless that is chosen.
   *
   * @param given a date in the year of the first date, if that has no year
   * @param zone the club's, in which a timestamp's date is taken
   */
  public DateCells(
      List<Cells> rows,
      int column,
      @Nullable DateOrder chosen,
      @Nullable LocalDate given,
      ZoneId zone,
      int dayShift) {
    order = chosen == null ? orderIn(rows, column) : chosen;
    this.given = given;
    this.zone = zone;
    this.dayShift = dayShift;
  }

  /** Whether it is a date with a year. */
  public static boolean isDate(String cell) {
    return !Amounts.isNumber(cell) && written(cell).filter(date -> date.year() != null).isPresent();
  }

  /** Whether it is a date, with or without a year. */
  public static boolean isDay(String cell) {
    return !Amounts.isNumber(cell) && written(cell).isPresent();
  }

  public static boolean isTime(String cell) {
    return TIME.matcher(cell).matches();
  }

  /** Blank, a ditto mark or only a time, which a workbook keeps as a fraction of a day. */
  public static boolean repeats(String cell) {
    return Vocabulary.isNothing(cell)
        || cell.matches("[\"〃”]+|''|0\\.\\d+")
        || Vocabulary.says(cell, "ditto")
        || isTime(cell);
  }

  /** Reads the next date down the sheet. A note gives none, and an impossible date is refused. */
  public Optional<LocalDate> read(int row, String cell) {
    Optional<LocalDate> date;
    try {
      date = parse(row, cell).map(day -> Dates.check("date", day));
    } catch (DateTimeException impossible) {
      throw noDate(row, cell);
    } catch (Refusal refusal) {
      throw refusal.fault() == Fault.BAD_VALUE ? noDate(row, cell) : refusal;
    }
    if (date.isPresent() && !date.get().equals(previous)) {
      direction = previous == null ? 0 : date.get().compareTo(previous);
      previous = date.get();
    }
    return date;
  }

  private Optional<LocalDate> parse(int row, String cell) {
    Matcher zoned = ZONED.matcher(cell);
    if (zoned.matches()) {
      ZoneOffset offset = ZoneOffset.of(Objects.toString(zoned.group(3), "Z"));
      OffsetDateTime moment =
          OffsetDateTime.of(
              LocalDate.parse(zoned.group(1)), LocalTime.parse(zoned.group(2)), offset);
      return Optional.of(moment.atZoneSameInstant(zone).toLocalDate());
    } else if (cell.matches("[0-9]{5}([.,][0-9]{1,20})?")) {
      BigDecimal serial = new BigDecimal(cell.replace(',', '.')).add(BigDecimal.valueOf(dayShift));
      return Optional.of(SerialDates.of(serial).orElseThrow(() -> noDate(row, cell)));
    }
    Optional<Written> written = written(cell);
    if (written.isEmpty() && cell.matches("[0-9/. -]+|#[A-Z#].*")) {
      throw noDate(row, cell);
    }
    return written.map(parts -> date(parts, row, Refusal.quote(cell)));
  }

  private LocalDate date(Written written, int row, String cell) {
    if (!written.ordered() && order == null && written.day() != written.month()) {
      throw Fault.AMBIGUOUS_SHEET.at("dateOrder", "reading.which-date-order", row, cell);
    }
    boolean turned = !written.ordered() && order == DateOrder.MDY;
    MonthDay day =
        turned
            ? MonthDay.of(written.day(), written.month())
            : MonthDay.of(written.month(), written.day());
    int year;
    if (written.year() != null) {
      year = Integer.parseInt(written.year());
      year += written.year().length() > 2 ? 0 : year < 70 ? 2000 : 1900;
    } else {
      year = yearOf(day, row, cell);
    }
    return LocalDate.of(year, day.getMonth(), day.getDayOfMonth());
  }

  /** The year of the date above, unless the sheet has passed New Year, forwards or backwards. */
  private int yearOf(MonthDay day, int row, String cell) {
    if (previous != null) {
      long days = ChronoUnit.DAYS.between(previous, day.atYear(previous.getYear()));
      boolean next = days < -HALF_YEAR_DAYS && direction >= 0;
      boolean last = days > NINE_MONTHS_DAYS && direction <= 0;
      return previous.getYear() + (next ? 1 : last ? -1 : 0);
    } else if (given == null) {
      throw Fault.AMBIGUOUS_SHEET.at("date", "reading.which-year", row, cell);
    }
    return given.getYear();
  }

  private static @Nullable DateOrder orderIn(List<Cells> rows, int column) {
    Cells dayFirst = null;
    Cells monthFirst = null;
    for (Cells row : rows) {
      Written date =
          written(row.get(column))
              .filter(each -> !each.ordered() && (each.day() > MONTHS) != (each.month() > MONTHS))
              .orElse(null);
      if (date != null && date.day() > MONTHS) {
        dayFirst = row;
      } else if (date != null) {
        monthFirst = row;
      }
      if (dayFirst != null && monthFirst != null) {
        throw Fault.AMBIGUOUS_SHEET.at(
            "dateOrder",
            "reading.mixed-date-order",
            dayFirst.number(),
            Refusal.quote(dayFirst.get(column)),
            monthFirst.number(),
            Refusal.quote(monthFirst.get(column)));
      }
    }
    return dayFirst != null ? DateOrder.DMY : monthFirst != null ? DateOrder.MDY : null;
  }

  /** A weekday may stand before a date, and a time or a note after it. */
  private static Optional<Written> written(String cell) {
    if (cell.length() > MAX_LENGTH || cell.chars().noneMatch(Character::isDigit)) {
      return Optional.empty();
    }
    String text =
        WEEKDAY
            .matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
            .replaceFirst("");
    return find(NUMBERED, text)
        .map(
            date ->
                new Written(date.group("year"), number(date, "month"), number(date, "day"), true))
        .or(
            () ->
                find(NAMED, text)
                    .map(
                        date ->
                            new Written(
                                date.group("year"),
                                month(date.group("name")),
                                number(date, "day"),
                                true)))
        .or(
            () ->
                find(List.of(UNORDERED), text)
                    .map(
                        date ->
                            new Written(
                                date.group("year"),
                                number(date, "second"),
                                number(date, "first"),
                                false)));
  }

  private static Optional<Matcher> find(List<Pattern> forms, String text) {
    return forms.stream().map(form -> form.matcher(text)).filter(Matcher::lookingAt).findFirst();
  }

  private static int number(Matcher date, String part) {
    return Integer.parseInt(date.group(part));
  }

  private static int month(String name) {
    return Stream.of(Month.values())
        .filter(month -> month.name().startsWith(name.toUpperCase(Locale.ROOT)))
        .findFirst()
        .orElseThrow()
        .getValue();
  }

  private static Refusal noDate(int row, String cell) {
    return Fault.UNREADABLE_SHEET.because("reading.not-a-date", row, Refusal.quote(cell));
  }
}
