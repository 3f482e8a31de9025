package org.faanbook.tournament;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.seating.Plans;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/**
 * A seating schedule for several rounds, which the organiser prepared elsewhere and loaded as text.
 *
 * @param rounds each round's tables, as the entrants' slots from east to north
 */
public record Schedule(int firstRound, List<List<List<Integer>>> rounds) {
  private static final int MAX_NAMES_IN_ERROR = 12;

  /**
   * Parses a schedule. Each line lists one table's four players by name or by entry number, and a
   * blank line ends a round.
   */
  public static Schedule read(String text, Tournament tournament, Function<UUID, String> nameOf) {
    List<Entrant> entered =
        tournament.entrants().stream().filter(each -> !each.withdrawn()).toList();
    Map<String, List<Entrant>> byName =
        entered.stream()
            .collect(Collectors.groupingBy(each -> normalised(nameOf.apply(each.player()))));
    Map<String, List<Entrant>> byNumber =
        entered.stream().collect(Collectors.groupingBy(each -> Integer.toString(each.number())));
    List<List<List<Integer>>> rounds = new ArrayList<>();
    Set<Entrant> seated = new HashSet<>();
    int firstRound = tournament.rounds().size() + 1;
    List<String> lines = (text + "\n\n").lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      List<String> cells = cells(normalised(lines.get(index)));
      if (cells.isEmpty()) {
        checkNobodyIsLeftOut(firstRound + rounds.size() - 1, seated, entered, nameOf);
        seated.clear();
        continue;
      }
      if (seated.isEmpty()) {
        rounds.add(new ArrayList<>());
      }
      boolean numbered = cells.stream().allMatch(byNumber::containsKey);
      rounds
          .get(rounds.size() - 1)
          .add(table(index + 1, cells, numbered ? byNumber : byName, byNumber, seated));
    }
    if (rounds.isEmpty() || firstRound - 1 + rounds.size() > Plans.MOST_ROUNDS) {
      throw Fault.BAD_SCHEDULE.at("text", "schedule.rounds", Plans.MOST_ROUNDS - firstRound + 1);
    }
    return new Schedule(firstRound, rounds);
  }

  public int lastRound() {
    return firstRound + rounds.size() - 1;
  }

  Optional<List<List<Integer>>> round(int number) {
    return number < firstRound || number > lastRound()
        ? Optional.empty()
        : Optional.of(rounds.get(number - firstRound));
  }

  private static List<Integer> table(
      int line,
      List<String> cells,
      Map<String, List<Entrant>> first,
      Map<String, List<Entrant>> second,
      Set<Entrant> seated) {
    if (cells.size() != 4) {
      throw Fault.BAD_SCHEDULE.at("text", "schedule.not-four", line, cells.size());
    }
    List<Integer> slots = new ArrayList<>();
    for (String cell : cells) {
      List<Entrant> found = first.getOrDefault(cell, second.getOrDefault(cell, List.of()));
      if (found.size() != 1) {
        throw Fault.BAD_SCHEDULE.at(
            "text",
            found.isEmpty() ? "schedule.unknown" : "schedule.namesakes",
            line,
            Refusal.quote(cell));
      }
      if (!seated.add(found.get(0))) {
        throw Fault.BAD_SCHEDULE.at("text", "schedule.twice", line, Refusal.quote(cell));
      }
      slots.add(found.get(0).slot());
    }
    return slots;
  }

  /**
   * Refuses a round that leaves out four or more players. Up to three can have a bye, but four
   * could have filled a table.
   */
  private static void checkNobodyIsLeftOut(
      int round, Set<Entrant> seated, List<Entrant> entered, Function<UUID, String> nameOf) {
    if (seated.isEmpty()) {
      return;
    }
    List<String> left =
        entered.stream()
            .filter(each -> !each.filler() && !seated.contains(each))
            .map(each -> nameOf.apply(each.player()))
            .toList();
    if (left.size() >= 4) {
      throw Fault.BAD_SCHEDULE.at(
          "text",
          "schedule.no-seat",
          round,
          left.size(),
          left.subList(0, Math.min(MAX_NAMES_IN_ERROR, left.size())));
    }
  }

  private static List<String> cells(String line) {
    String between =
        line.matches("[0-9\\s,;|–-]*") ? "[^0-9]" : line.contains("\t") ? "\t" : "[,;|、]";
    return Stream.of(line.split(between, -1))
        .map(String::strip)
        .filter(cell -> !cell.isEmpty())
        .toList();
  }

  private static String normalised(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .replace("\uFEFF", "")
        .replaceAll(" +", " ")
        .strip()
        .toLowerCase(Locale.ROOT);
  }
}
