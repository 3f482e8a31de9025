package org.faanbook.clubs;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Finds one player's names in a text, in any case or width. A name does not count inside a longer
 * word ("Sam" in "same"), or where it is part of another player's name ("May" in "May Chan").
 */
final class Mentions {
  private final List<String> own;
  private final List<String> others;

  /** A stretch of a text, from its start up to but not including its end. */
  private record Span(int start, int end) {
    boolean overlaps(Span other) {
      return start < other.end && other.start < end;
    }

    boolean contains(Span other) {
      return start <= other.start && other.end <= end;
    }
  }

  /** A text in one case and width, and where each of its characters came from. */
  private record Folded(String text, List<Integer> origins) {}

  Mentions(Collection<String> ownNames, Collection<String> otherNames) {
    own = foldAll(ownNames);
    others = foldAll(otherNames);
  }

  /** Whether the text holds one of the names, even if only as part of another player's. */
  boolean occurIn(String text) {
    return !find(own, fold(text)).isEmpty();
  }

  /** Puts a mark in place of each mention. */
  String replace(String text, String mark) {
    Folded folded = fold(text);
    List<Span> found = find(own, folded);
    List<Span> spared = found.isEmpty() ? List.of() : find(others, folded);
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Span span : found) {
      if (span.end > done
          && spared.stream().noneMatch(other -> other.overlaps(span) && !span.contains(other))) {
        // Two of the player's own names that overlap get one mark.
        if (span.start >= done) {
          result.append(text, done, span.start).append(mark);
        }
        done = span.end;
      }
    }
    return result.append(text, done, text.length()).toString();
  }

  /** Returns each whole-word occurrence as a span of the original text, in order. */
  private static List<Span> find(List<String> names, Folded folded) {
    List<Span> spans = new ArrayList<>();
    String text = folded.text;
    for (String name : names) {
      for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
        int end = at + name.length();
        if (isWordBoundary(text, at) && isWordBoundary(text, end)) {
          spans.add(new Span(folded.origins.get(at), folded.origins.get(end)));
        }
      }
    }
    spans.sort(Comparator.comparingInt(Span::start));
    return spans;
  }

  private static boolean isWordBoundary(String text, int at) {
    if (at == 0 || at == text.length()) {
      return true;
    }
    int before = text.codePointBefore(at);
    int after = text.codePointAt(at);
    return !(isPartOfWord(before) && isPartOfWord(after))
        && !(Character.isDigit(before) && Character.isDigit(after));
  }

  /** Chinese, Japanese and some other scripts put no space after a name, so any gap counts. */
  private static boolean isPartOfWord(int character) {
    return switch (Character.UnicodeScript.of(character)) {
      case HAN, HIRAGANA, KATAKANA, HANGUL, THAI -> false;
      default ->
          Character.isLetter(character)
              || Character.getType(character) == Character.NON_SPACING_MARK;
    };
  }

  private static List<String> foldAll(Collection<String> names) {
    return names.stream()
        .map(name -> fold(name).text.strip())
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  private static Folded fold(String original) {
    StringBuilder text = new StringBuilder();
    List<Integer> origins = new ArrayList<>();
    for (int at = 0; at < original.length(); at = original.offsetByCodePoints(at, 1)) {
      String character =
          Normalizer.normalize(Character.toString(original.codePointAt(at)), Normalizer.Form.NFKD)
              .toLowerCase(Locale.ROOT)
              .replace('’', '\'');
      boolean secondSpace =
          character.equals(" ") && !text.isEmpty() && text.charAt(text.length() - 1) == ' ';
      if (!secondSpace) {
        text.append(character);
        origins.addAll(Collections.nCopies(character.length(), at));
      }
    }
    origins.add(original.length());
    return new Folded(text.toString(), origins);
  }
}
