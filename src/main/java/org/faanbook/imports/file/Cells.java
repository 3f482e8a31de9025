package org.faanbook.imports.file;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One row. Its cells share one string, which takes a fraction of the memory of a string each. */
public final class Cells {
  private static final int LETTERS = 26;

  private final int number;
  private final String text;
  private final int[] ends;

  public Cells(int number, List<String> cells) {
    this.number = number;
    text = String.join("", cells);
    ends = new int[cells.size()];
    int end = 0;
    for (int index = 0; index < ends.length; index++) {
      end += cells.get(index).length();
      ends[index] = end;
    }
  }

  /** As a spreadsheet would show it. */
  public int number() {
    return number;
  }

  public int size() {
    return ends.length;
  }

  /** Blank where there is no such cell, which includes index −1. */
  public String get(int index) {
    return index < 0 || index >= ends.length
        ? ""
        : text.substring(index == 0 ? 0 : ends[index - 1], ends[index]);
  }

  public Stream<String> stream() {
    return IntStream.range(0, size()).mapToObj(this::get);
  }

  /** A cell's address, such as C7. */
  public String at(int index) {
    return letter(index) + number;
  }

  /** A column's name, as a spreadsheet shows it. */
  public static String letter(int index) {
    return (index < LETTERS ? "" : letter(index / LETTERS - 1)) + (char) ('A' + index % LETTERS);
  }

  /** The index of the column that up to three capitals name. */
  public static int indexOf(String letters) {
    return letters.chars().reduce(0, (index, letter) -> index * LETTERS + letter - 'A' + 1) - 1;
  }
}
