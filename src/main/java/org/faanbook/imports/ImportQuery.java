package org.faanbook.imports;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ws.rs.DefaultValue;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.faanbook.app.Dates;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.DateCells;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.layout.Choices;
import org.faanbook.imports.layout.ColumnRole;
import org.faanbook.ledger.Stake;
import org.faanbook.projection.ClubRow;
import org.faanbook.rules.Points;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * The query parameters of an import, for the page and the API alike. A blank one is left out. Those
 * added since release 0.1.0 are absent from its JSON when blank, because receipts hold a
 * fingerprint of that.
 */
public class ImportQuery {
  @Parameter(description = "Such as UTF-8, Big5, GB18030 or windows-1252.")
  @RestQuery
  @DefaultValue("")
  public String encoding = "";

  @Parameter(description = "Which tab of a workbook, from 1.")
  @RestQuery
  @DefaultValue("")
  public String tab = "";

  @RestQuery
  @DefaultValue("")
  public String headerRow = "";

  @Parameter(description = "What a column holds, such as C=faan, D=player or H=ignored.")
  @RestQuery
  public List<String> column = List.of();

  @Parameter(description = "NAME=WHO, where WHO is a player's id, another name, or new.")
  @RestQuery
  public List<String> match = List.of();

  @Parameter(description = "For scores: a preset's id. By default the club's own rules.")
  @RestQuery
  @DefaultValue("")
  public String rules = "";

  @Parameter(description = "For scores: what one point adds to a balance. By default 0.")
  @RestQuery
  @DefaultValue("")
  public String stake = "";

  @Parameter(description = "For scores: dmy or mdy.")
  @RestQuery
  @DefaultValue("")
  public String dateOrder = "";

  @Parameter(
      description =
          "For scores: the date of rows that have none, and the year of dates that have none.")
  @RestQuery
  @DefaultValue("")
  public String date = "";

  @Parameter(description = "For scores: point or comma.")
  @RestQuery
  @DefaultValue("")
  public String decimal = "";

  @Parameter(description = "For scores: true if the players' columns hold running totals.")
  @RestQuery
  @DefaultValue("")
  public String running = "";

  @Parameter(
      description =
          "For scores, where a table's night is partly in the books: skip the rows that are, or add them all.")
  @RestQuery
  @DefaultValue("")
  public String overlap = "";

  @Parameter(
      description = "For a roster: a tournament in which to enter its players, with their teams.")
  @RestQuery
  @DefaultValue("")
  public String competition = "";

  @Parameter(description = "Whether a row is read, such as 7=ignored or 9=used.")
  @RestQuery
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  public List<String> row = List.of();

  @Parameter(
      description =
          "true to exchange rows and columns first, as where the players run down the side.")
  @RestQuery
  @DefaultValue("")
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  public String transpose = "";

  @Parameter(
      description =
          "For scores that are chip counts: the stack that each player began with. 0 if they are not.")
  @RestQuery
  @DefaultValue("")
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  public String start = "";

  @Parameter(
      description =
          "For scores: true to divide the amounts of a shared seat, such as Ada + Eve; false if that is one player.")
  @RestQuery
  @DefaultValue("")
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  public String split = "";

  @Parameter(
      description =
          "The preview's basis. The import is refused if the facts behind the preview have changed.")
  @RestQuery
  @DefaultValue("")
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  public String basis = "";

  /** The options that say how the file is read and are not blank. They hold no names. */
  public Map<String, List<String>> mapping() {
    Map<String, List<String>> options = new TreeMap<>(Map.of("column", column, "row", row));
    Map.of(
            "encoding",
            encoding,
            "tab",
            tab,
            "headerRow",
            headerRow,
            "dateOrder",
            dateOrder,
            "decimal",
            decimal,
            "running",
            running,
            "transpose",
            transpose,
            "start",
            start,
            "split",
            split)
        .forEach((name, value) -> options.put(name, List.of(value)));
    options.replaceAll(
        (name, values) -> values.stream().filter(value -> !value.isEmpty()).sorted().toList());
    options.values().removeIf(List::isEmpty);
    return options;
  }

  /**
   * The choices that release 0.1.0 lacked. It is empty without them, so old digests still match.
   */
  String newerChoices() {
    Map<String, List<String>> options = mapping();
    options.keySet().retainAll(List.of("row", "transpose", "start", "split"));
    return options.isEmpty() ? "" : options.toString();
  }

  @Nullable UUID competition() {
    return read("competition", competition, Message.of("wanted.id"), UUID::fromString);
  }

  public Choices choices() {
    return new Choices(
        read("encoding", encoding, Message.of("wanted.encoding"), ImportQuery::charset),
        coded("dateOrder", dateOrder, DateCells.DateOrder.class),
        coded("decimal", decimal, Amounts.DecimalMark.class),
        read(
            "date",
            date,
            Message.of("wanted.date"),
            text -> Dates.check("date", LocalDate.parse(text))),
        number("tab", tab),
        number("headerRow", headerRow),
        columns(),
        rows(),
        flag("running", running),
        flag("transpose", transpose),
        read(
            "start",
            start,
            Message.of("wanted.start"),
            text -> Points.of(new BigDecimal(matching(text, "[0-9]{1,9}(\\.[0-9]{1,2})?")))),
        flag("split", split));
  }

  Rules rules(ClubRow club) {
    return rules.isEmpty()
        ? club.rules()
        : Refusal.within("rules", () -> Preset.named(rules)).rules();
  }

  Stake stake() {
    return Stake.parse("stake", stake.isEmpty() ? "0" : stake);
  }

  Repeats.@Nullable Overlap overlap() {
    return coded("overlap", overlap, Repeats.Overlap.class);
  }

  /** By the name's key. */
  Map<String, String> matches() {
    Map<String, String> matches = new HashMap<>();
    for (String each : match) {
      int split = each.lastIndexOf('=');
      if (split > 0 && split < each.length() - 1) {
        matches.put(TypedText.nameKey(each.substring(0, split)), each.substring(split + 1));
      } else if (!each.isEmpty()) {
        throw wrong("match", Message.of("wanted.match"));
      }
    }
    return matches;
  }

  private Map<Integer, ColumnRole> columns() {
    Map<Integer, ColumnRole> columns = new HashMap<>();
    for (String each : column) {
      String[] parts =
          read(
              "column",
              each,
              Message.of("wanted.column", Coded.choices(ColumnRole.class)),
              text -> matching(text, "[A-Z]{1,2}=.+").split("=", 2));
      if (parts != null) {
        columns.put(
            Cells.indexOf(parts[0]),
            Objects.requireNonNull(coded("column", parts[1], ColumnRole.class)));
      }
    }
    return columns;
  }

  private Map<Integer, Boolean> rows() {
    Map<Integer, Boolean> rows = new HashMap<>();
    for (String each : row) {
      String[] parts =
          read(
              "row",
              each,
              Message.of("wanted.row"),
              text -> matching(text, "[1-9][0-9]{0,6}=(used|ignored)").split("=", 2));
      if (parts != null) {
        rows.put(Integer.valueOf(parts[0]), parts[1].equals("used"));
      }
    }
    return rows;
  }

  private static @Nullable Boolean flag(String field, String text) {
    return read(
        field,
        text,
        Message.of("wanted.flag"),
        word -> Boolean.valueOf(matching(word, "true|false")));
  }

  /** Each name stands for the widest encoding that files so labelled are in. */
  private static Charset charset(String name) {
    return Charset.forName(
        name.matches("(?i)big-?5")
            ? "Big5-HKSCS"
            : name.matches("(?i)gbk|gb2312") ? "GB18030" : name);
  }

  private static @Nullable Integer number(String field, String text) {
    return read(
        field,
        text,
        Message.of("wanted.from-one"),
        digits -> Integer.valueOf(matching(digits, "[1-9][0-9]{0,6}")));
  }

  private static <E extends Coded> @Nullable E coded(String field, String text, Class<E> type) {
    return read(
        field, text, Message.of("wanted.choice", Coded.choices(type)), id -> Coded.parse(type, id));
  }

  private static String matching(String text, String form) {
    if (!text.matches(form)) {
      throw new IllegalArgumentException(form);
    }
    return text;
  }

  private static <T> @Nullable T read(
      String field, String text, Message wanted, Function<String, T> parse) {
    try {
      return text.isEmpty() ? null : parse.apply(text);
    } catch (IllegalArgumentException | DateTimeException unreadable) {
      throw wrong(field, wanted);
    }
  }

  private static Refusal wrong(String field, Message wanted) {
    return Fault.BAD_FIELD.at(field, "request.bad-field", field, wanted);
  }
}
