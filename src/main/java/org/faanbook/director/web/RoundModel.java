package org.faanbook.director.web;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.Names;
import org.faanbook.text.Message;
import org.faanbook.tile.Wind;
import org.faanbook.tournament.Clock;
import org.faanbook.tournament.DrawnTable;
import org.faanbook.web.Choice;
import org.jspecify.annotations.Nullable;

/** A round's seats, as phones, slips and the projector all show them. */
public record RoundModel(int number, TimerModel timer, List<Table> tables, List<String> byes) {
  private static final Pattern MARKS_AND_SPACES = Pattern.compile("[\\p{M}\\s]");

  /**
   * One table.
   *
   * @param ownTimer null unless its time differs from the room's
   */
  public record Table(
      UUID game,
      int number,
      List<Seat> seats,
      Message state,
      boolean open,
      @Nullable TimerModel ownTimer) {}

  /** A player's table and starting wind. */
  public record Seat(UUID player, String name, int table, Wind wind) {}

  static @Nullable RoundModel of(LoadedTournament loaded, int number) {
    if (number == 0) {
      return null;
    }
    Clock clock = loaded.tournament().round(number).clock();
    ZoneId zone = ClubRow.get(loaded.competition().clubId).timeZone;
    List<Table> tables =
        loaded.proceedings().tablesIn(number).stream()
            .map(
                table ->
                    new Table(
                        table.game(),
                        table.number(),
                        seats(table.drawn(), loaded.names()),
                        table.open()
                            ? Message.of("round.hands-played", table.hands())
                            : Message.of("round.done"),
                        table.open(),
                        clock.at(table.number()).equals(clock.room())
                            ? null
                            : TimerModel.of(clock.at(table.number()), zone)))
            .toList();
    return new RoundModel(
        number,
        TimerModel.of(clock.room(), zone),
        tables,
        loaded.proceedings().byesIn(number).stream().map(loaded.names()::of).toList());
  }

  static List<Seat> seats(DrawnTable table, Names names) {
    return Wind.ALL.stream()
        .map(
            wind -> {
              UUID player = table.seats().get(wind.ordinal());
              return new Seat(player, names.of(player), table.number(), wind);
            })
        .toList();
  }

  public List<Seat> byName() {
    return tables.stream()
        .flatMap(table -> table.seats().stream())
        .sorted(Comparator.comparing(Seat::name, Choice.alphabetical()))
        .toList();
  }

  public long playing() {
    return tables.stream().filter(Table::open).count();
  }

  /** The seats of those whose names hold this text, whatever its case, width and accents. */
  List<Seat> find(String text) {
    return text.isBlank()
        ? List.of()
        : tables.stream()
            .flatMap(table -> table.seats().stream())
            .filter(holding(text, Seat::name))
            .sorted(Comparator.comparing(Seat::name, Choice.alphabetical()))
            .toList();
  }

  /** The players with a bye whose names hold this text. */
  List<String> findByes(String text) {
    return text.isBlank() ? List.of() : byes.stream().filter(holding(text, name -> name)).toList();
  }

  /** The clock that this player's table goes by. */
  public TimerModel timerOf(Seat seat) {
    return requireNonNullElse(tableOf(seat).ownTimer(), timer);
  }

  public Table tableOf(Seat seat) {
    return tables.stream()
        .filter(table -> table.number() == seat.table())
        .findFirst()
        .orElseThrow();
  }

  private static <T> Predicate<T> holding(String text, Function<T, String> name) {
    String wanted = plain(text);
    return each -> plain(name.apply(each)).contains(wanted);
  }

  private static String plain(String text) {
    return MARKS_AND_SPACES
        .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
        .replaceAll("")
        .toLowerCase(Locale.ROOT);
  }
}
