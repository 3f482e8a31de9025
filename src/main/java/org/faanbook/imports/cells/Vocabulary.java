package org.faanbook.imports.cells;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.faanbook.text.TypedText;

/** The words that sheets use, from {@code sheet-words.txt}. */
public final class Vocabulary {
  private static final int MAX_WORD_LENGTH = 40;
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}#]+");
  private static final Pattern BRACKETED = Pattern.compile("(?<=\\S) ?[(（\\[].*[)）\\]]$");
  private static final Pattern BILINGUAL =
      Pattern.compile("(\\p{IsHan}++|[a-z]++[0-9#]*+)(\\p{IsHan}+|[a-z]+[0-9#]*)");
  private static final Pattern UNIT =
      Pattern.compile(
          "(?i)(?<=\\S)(?:[ _(（]+(?:points|pts|score)|[ (（]*(?:分數|分数|得分)|[(（]分| ?[(（](?:[a-z]{0,3}\\p{Sc}|hkd|usd|cad|twd|rmb))[)）]?$");
  private static final Map<String, String> LISTS = load();
  private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();
  private static final List<String> SEATS = List.of("east", "south", "west", "north");

  private Vocabulary() {}

  /**
   * Whether a cell is one of a list's words, perhaps in both languages or with a note in brackets.
   */
  public static boolean says(String cell, String list) {
    if (cell.isEmpty() || cell.length() > MAX_WORD_LENGTH) {
      return false;
    }
    Predicate<String> listed = pattern(list).asMatchPredicate();
    String key = key(cell);
    Matcher halves = BILINGUAL.matcher(key);
    return listed.test(key)
        || (BRACKETED.matcher(cell).find()
            && listed.test(key(BRACKETED.matcher(cell).replaceFirst(""))))
        || (halves.matches() && listed.test(halves.group(1)) && listed.test(halves.group(2)));
  }

  /** Blank, a dash, or a word such as "out". */
  public static boolean isNothing(String cell) {
    return cell.isEmpty()
        || (cell.length() <= MAX_WORD_LENGTH
            && (cell.matches("[\\p{Pd}−/.:_=*×]+")
                || (says(cell, "nothing") && !cell.contains("?"))));
  }

  /** The seat that a heading or a cell names, from 0, or −1. */
  public static int seat(String text) {
    return IntStream.range(0, SEATS.size())
        .filter(seat -> says(text, "seat-" + SEATS.get(seat)))
        .findFirst()
        .orElse(-1);
  }

  /** The player whose column this is: "Mei (points)" is Mei's. */
  public static String player(String heading) {
    return heading.length() > 2 * TypedText.LONGEST_NAME
        ? heading
        : UNIT.matcher(heading).replaceFirst("");
  }

  private static String key(String text) {
    return PUNCTUATION
        .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
        .replaceAll("");
  }

  private static Pattern pattern(String list) {
    return PATTERNS.computeIfAbsent(list, name -> Pattern.compile(expanded(name)));
  }

  private static String expanded(String list) {
    return Pattern.compile("<([a-z-]+)>")
        .matcher(requireNonNull(LISTS.get(list)).replace(' ', '|'))
        .replaceAll(other -> "(?:" + expanded(other.group(1)) + ")");
  }

  private static Map<String, String> load() {
    try (InputStream words =
        requireNonNull(Vocabulary.class.getResourceAsStream("/sheet-words.txt"))) {
      return new String(words.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split(" +", 2))
          .collect(
              Collectors.toMap(
                  parts -> parts[0], parts -> parts[1], (first, more) -> first + " " + more));
    } catch (IOException missing) {
      throw new UncheckedIOException(missing);
    }
  }
}
