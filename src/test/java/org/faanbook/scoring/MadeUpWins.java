package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.demo.RandomHand;
import org.faanbook.journal.StoredJson;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Preset;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Group;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Tile;
import org.faanbook.tile.Wind;

/**
 * Seeded wins under every preset, with rare shapes and conditions far more often than a table sees
 * them.
 */
final class MadeUpWins {
  private static final List<String> POOLS =
      List.of(
          "123456789m",
          "123m1234567z",
          "19m19p19s1567z",
          "1234567z",
          "19m19p19s",
          "123456789m123456789p1257z");

  private final Random random;

  record Win(Declaration declared, Hand hand, Rules rules, Score score) {}

  private MadeUpWins(long seed) {
    random = new Random(seed);
  }

  static List<Win> legal(long seed, int count) {
    MadeUpWins maker = new MadeUpWins(seed);
    List<Rules> rules =
        Preset.all().stream()
            .map(
                preset ->
                    StoredJson.read(
                            "{\"base\": \"" + preset.id() + "\", \"minimum\": 0, \"cap\": 13}",
                            RuleOptions.class)
                        .resolve())
            .toList();
    return Stream.generate(() -> maker.attempt(maker.any(rules)))
        .flatMap(Optional::stream)
        .limit(count)
        .toList();
  }

  private Optional<Win> attempt(Rules rules) {
    Hand hand = random.nextInt(4) == 0 ? RandomHand.deal(random, rules) : rareHand(rules);
    Wind winner = any(Wind.ALL);
    Wind discarder =
        random.nextBoolean() ? null : Wind.at(winner.ordinal() + 1 + random.nextInt(3));
    Declaration declared = new Declaration(any(Wind.ALL), winner, discarder, null, hand);
    try {
      return Optional.of(new Win(declared, hand, rules, Scorer.score(declared, rules)));
    } catch (Refusal illegal) {
      return Optional.empty();
    }
  }

  private Hand rareHand(Rules rules) {
    List<Tile> pool = Notation.read(any(POOLS));
    List<Tile> loose = new ArrayList<>();
    List<Meld> melds = new ArrayList<>();
    int shape = random.nextInt(20);
    if (shape == 0) {
      loose.addAll(Notation.read("1112345678999m"));
      loose.add(any(loose));
    } else {
      IntStream.range(0, shape < 3 ? 7 : 1)
          .forEach(pair -> loose.addAll(Group.pair(any(pool)).tiles()));
      int melded = random.nextInt(5);
      IntStream.range(0, shape < 3 ? 0 : 4)
          .forEach(set -> addSet(any(pool), set < melded, loose, melds));
    }
    Tile winning = loose.remove(random.nextInt(loose.size()));
    int flowers = rules.has(Custom.FLOWERS) ? random.nextInt(11) : 0;
    return new Hand(
        loose,
        melds,
        winning,
        Tile.ALL.stream().filter(tile -> tile.isBonus() && random.nextInt(10) < flowers).toList(),
        Stream.of(Condition.values()).filter(condition -> random.nextInt(12) == 0).toList());
  }

  private void addSet(Tile tile, boolean melded, List<Tile> loose, List<Meld> melds) {
    boolean chow = tile.startsChow() && random.nextBoolean();
    List<Tile> tiles = (chow ? Group.chow(tile) : Group.pung(tile)).tiles();
    if (melded) {
      melds.add(
          Meld.of(
              chow || random.nextInt(3) == 0 ? tiles : Collections.nCopies(4, tile),
              random.nextBoolean()));
    } else {
      loose.addAll(tiles);
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
