package org.faanbook.faults;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.rules.Preset;

/** Seeded bad input: mostly near to what is right, as that gets furthest. */
final class Noise {
  private static final int[] GLYPHS =
      ("0123456789mpszfMZ１９ｍ一五九十伍萬万筒索條子東南西北風白板發財紅中梅竹春冬🀀🀄🀇🀡🀩🀪 ,、　\t\n\0\uFE0F\u202E{}'\"\\%$-İ𨋢")
          .codePoints()
          .toArray();
  private static final List<String> ODD_VALUES =
      words(
          "null true [] {} [null] [[]] '' '3' 'limit' '\\u0000' '\\ud800' '{0}' -1 -0.0 0.001 101 2147483647 -2147483648 2147483648 9223372036854775807 "
              + "1e999999999 1e-999999999 0e999999999 0e-999999999 1e2147483648 100e2147483647 92233720368547758.08 {'to':null} {'':1}");
  private static final List<String> FLAGS =
      words(
          "flowers sevenPairs multipleWinners concealedKongSpoils pureNineGates lastDiscardScores bonusTileIsKong greatHandsCountAlone liableOnDiscard robbedKongPaysSelfDraw");

  final Random random;

  Noise(long seed) {
    random = new Random(seed);
  }

  /**
   * The text with a few characters put in, taken out or changed, now and then half a surrogate
   * pair.
   */
  String mangled(String text) {
    StringBuilder mangled = new StringBuilder(text);
    for (int edits = random.nextInt(4); edits >= 0; edits--) {
      int from = random.nextInt(mangled.length() + 1);
      int glyph =
          random.nextInt(20) == 0
              ? random.nextInt(Character.MAX_CODE_POINT)
              : GLYPHS[random.nextInt(GLYPHS.length)];
      int copies = random.nextInt(50) == 0 ? random.nextInt(300) : random.nextInt(2);
      mangled.replace(from, from + random.nextInt(2), Character.toString(glyph).repeat(copies));
    }
    return mangled.toString();
  }

  /** Rule options as JSON. */
  String rules() {
    Map<String, Supplier<String>> options = new TreeMap<>();
    FLAGS.forEach(flag -> options.put(flag, () -> "" + random.nextBoolean()));
    options.put("minimum", () -> any("0 0 1 3 13 100"));
    options.put("cap", () -> any("0 3 8 13 14 100"));
    options.put("scale", () -> any("0 0.01 0.25 1 100 1e2 100.01 1.000"));
    options.put("payment", () -> any("'full' 'half'"));
    options.put("selfDrawUnits", () -> any("0 1 2 12 13"));
    options.put("discardUnits", () -> any("0 1 4 12 13"));
    options.put("winds", () -> any("0 1 4 5"));
    options.put("dealerStays", () -> any("'on-win' 'on-win-or-draw' 'never' 'winner-deals'"));
    options.put("liabilityGrounds", () -> several("[", () -> orOdd("'fourth-kong'"), "]"));
    options.put(
        "falseWin",
        () -> "{'to':" + any("'club' 'players'") + ",'points':" + orOdd(amount()) + "}");
    options.put("curve", this::curve);
    options.put(
        "faan",
        () -> several("{", () -> pattern() + ":" + orOdd(any("0 1 100 'limit' null")), "}"));
    options.put(
        "absorbs",
        () ->
            several(
                "{",
                () -> pattern() + ":" + orOdd(several("[", () -> orOdd(pattern()), "]")),
                "}"));

    StringJoiner json = new StringJoiner(",", "{", "}");
    json.add("'base':" + orOdd("'" + any(Preset.all()).id() + "'"));
    options.forEach(
        (name, value) -> {
          if (random.nextInt(5) == 0) {
            json.add("'" + name + "':" + orOdd(value.get()));
          }
        });
    return sometimesMangled(json.toString());
  }

  /** A side payment as JSON, mostly between two of these players and balanced. */
  String sidePayment(List<UUID> players) {
    String amount = any("0 0.01 2 1e2 1000000000 1000000000.01 2.500");
    String points =
        "{'%s':%s,'%s':%s}"
            .formatted(any(players), orOdd(amount), any(players), orOdd("-" + amount));
    return sometimesMangled("{'reason':'Kong','points':" + orOdd(points) + "}");
  }

  /** Totals as JSON, mostly chip counts that add up for three seats. */
  String chips() {
    return sometimesMangled(
        "{'east':%s,'south':%s,'west':%s,'stack':%s,'club':%s}"
            .formatted(orOdd("150"), orOdd("149.75"), orOdd("0"), orOdd("100"), orOdd("0.25")));
  }

  private String sometimesMangled(String json) {
    return (random.nextInt(20) == 0 ? mangled(json) : json).replace('\'', '"');
  }

  <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String any(String choices) {
    return any(words(choices));
  }

  private String curve() {
    return random.nextBoolean()
        ? any("'half-spicy' 'full-spicy'")
        : Stream.generate(this::amount)
            .limit(any(List.of(0, 13, 14, 101, 102)))
            .collect(Collectors.joining(",", "[", "]"));
  }

  private String amount() {
    return random.nextInt(200) == 0 ? any(ODD_VALUES) : any("0 0.01 8 10000000");
  }

  private String pattern() {
    return "'" + any(List.of(org.faanbook.rules.Pattern.values())).id() + "'";
  }

  private String several(String open, Supplier<String> item, String close) {
    return Stream.generate(item)
        .limit(random.nextInt(4))
        .collect(Collectors.joining(",", open, close));
  }

  private String orOdd(String usual) {
    return random.nextInt(12) == 0 ? any(ODD_VALUES) : usual;
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
