package org.faanbook.clubs.web;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import org.faanbook.scoring.Condition;
import org.faanbook.scoring.HandInSets;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Tile;
import org.jspecify.annotations.Nullable;

/**
 * Reads a hand that is written on one line, such as {@code 123m 456m [777z] (8888m) 11z +1z 3f}.
 * Square brackets mark an exposed set, round ones a concealed set, and a plus the winning tile.
 */
final class TypedLine {
  private static final java.util.regex.Pattern WORD =
      java.util.regex.Pattern.compile(
          "\\[[^\\]]*]?|\\([^)]*\\)?|\\+\\s*[^\\s,、\\[(+]*|[^\\s,、\\[(+]+");

  private static final Map<Character, Boolean> EXPOSED = Map.of('[', true, '(', false);
  private static final int TILES_BEFORE_THE_WIN = 13;

  private TypedLine() {}

  /** A winning tile is added to a hand that is one short, and is otherwise one of those typed. */
  static WrittenHand read(String line, @Nullable Boolean exposed, List<Condition> conditions) {
    List<WrittenHand.WrittenSet> sets = new ArrayList<>();
    List<Tile> bonus = new ArrayList<>();
    List<Tile> winning = new ArrayList<>();
    int count = 0;
    for (String word :
        WORD.matcher(Normalizer.normalize(line, Normalizer.Form.NFKC))
            .results()
            .map(MatchResult::group)
            .toList()) {
      List<Tile> all = Notation.read(word.replaceAll("^[\\[(+]|[\\])]$", ""));
      List<Tile> tiles = all.stream().filter(tile -> !tile.isBonus()).toList();
      all.stream().filter(Tile::isBonus).forEach(bonus::add);
      if (word.startsWith("+")) {
        winning.addAll(tiles);
      } else if (!tiles.isEmpty()) {
        sets.add(new WrittenHand.WrittenSet(Notation.write(tiles), EXPOSED.get(word.charAt(0))));
        count += new HandInSets.HeldSet(tiles, null).isSet() ? 3 : tiles.size();
      }
    }
    if (count == TILES_BEFORE_THE_WIN && !winning.isEmpty()) {
      sets.add(new WrittenHand.WrittenSet(Notation.write(winning), null));
    }
    return sets.isEmpty()
        ? new WrittenHand(null, null, Notation.write(winning), Notation.write(bonus), conditions)
        : new WrittenHand(
            null, null, Notation.write(winning), Notation.write(bonus), conditions, sets, exposed);
  }
}
