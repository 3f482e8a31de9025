package org.faanbook.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.access.Role;
import org.faanbook.game.Change;
import org.faanbook.rules.Custom;
import org.faanbook.rules.DealerStays;
import org.faanbook.rules.LiabilityGround;
import org.faanbook.rules.Preset;
import org.faanbook.scoring.Condition;
import org.faanbook.scoring.Score;
import org.faanbook.tile.Group;
import org.faanbook.tile.Tile;
import org.faanbook.tile.Wind;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private static final Map<String, String> ENGLISH = Catalogue.of(Locale.ENGLISH).forms();

  @Test
  void everyMessageIsInBothLanguagesWithTheSameGaps() throws IOException {
    List<String> keys = new ArrayList<>();
    for (String topic : Catalogue.TOPICS) {
      Properties english = load(topic);
      Properties chinese = load(topic + "_zh_HK");
      assertThat(chinese.stringPropertyNames())
          .as(topic)
          .containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
      for (String key : english.stringPropertyNames()) {
        keys.add(key);
        assertThat(gaps(chinese.getProperty(key)))
            .as(key)
            .isEqualTo(gaps(english.getProperty(key)));
        if (!List.of("language", "page.other-language", "preset.mahjong-house").contains(key)
            && english.getProperty(key).matches(".*[a-zA-Z]{2}.*")) {
          assertThat(chinese.getProperty(key)).as(key).containsPattern("\\p{IsHan}");
        }
      }
    }
    assertThat(keys).doesNotHaveDuplicates();
  }

  private static Set<String> gaps(String form) {
    return Pattern.compile("\\{(\\d)")
        .matcher(form)
        .results()
        .map(gap -> gap.group(1))
        .collect(Collectors.toSet());
  }

  private static Properties load(String name) throws IOException {
    Properties messages = new Properties();
    messages.load(
        new StringReader(
            Files.readString(Path.of("src/main/resources/messages", name + ".properties"))));
    return messages;
  }

  @Test
  void everyKeyNamedInTheSourceHasAMessage() throws IOException {
    String families =
        ENGLISH.keySet().stream()
            .map(key -> key.split("\\.")[0])
            .distinct()
            .collect(Collectors.joining("|"));
    Pattern key =
        Pattern.compile("(?<!asset\\()[\"']((?:" + families + ")\\.[a-z0-9-]*[a-z0-9])[\"']");
    Set<String> named = new TreeSet<>();
    for (String source : read(Path.of("src/main"), "\\.(java|html|js)")) {
      key.matcher(source.replaceAll("\\bname=\"[^\"]*\"", ""))
          .results()
          .forEach(found -> named.add(found.group(1)));
    }
    // Paths of fields, which look like keys.
    named.removeAll(Set.of("hand.concealed", "hand.melds", "hand.conditions"));

    assertThat(named).hasSizeGreaterThan(100);
    assertThat(ENGLISH.keySet()).containsAll(named);
  }

  @Test
  void everythingWithALabelHasOne() {
    List<String> keys = new ArrayList<>();
    Tile.ALL.forEach(tile -> keys.add(tile.label().key()));
    Preset.all().forEach(preset -> keys.add(preset.label().key()));
    Stream.of(Fault.values()).forEach(fault -> keys.add("status." + fault.status()));
    Map.of(
            "pattern.",
            org.faanbook.rules.Pattern.values(),
            "wind.",
            Wind.values(),
            "left-out.",
            Score.Why.values(),
            "liability.",
            LiabilityGround.values(),
            "group.",
            Group.Kind.values(),
            "correction.",
            Change.values(),
            "custom.",
            Custom.values(),
            "condition.",
            Condition.values(),
            "dealer-stays.",
            DealerStays.values(),
            "role.",
            Role.values())
        .forEach(
            (prefix, values) ->
                Stream.of(values).forEach(value -> keys.add(prefix + ((Coded) value).id())));

    assertThat(ENGLISH.keySet()).containsAll(keys);
  }

  @Test
  void everyMessageCanBeFilledIn() {
    for (String key : ENGLISH.keySet()) {
      for (Language language : Language.values()) {
        assertThat(Catalogue.of(language.locale()).form(key)).as(key).doesNotContain("'");
        assertThat(Message.of(key, 5, 6, 7, 8, 9).in(language.locale()))
            .as(key)
            .doesNotContain("{");
      }
    }
  }

  @Test
  void templatesHoldNoWordsOfTheirOwn() throws IOException {
    for (String template : read(Path.of("src/main/resources/templates"), "\\.html")) {
      String bare = template.replaceAll("\\{[^}]*}", "");
      assertThat(bare.replaceAll("<[^>]*>", "")).doesNotContainPattern("\\p{L}");
      assertThat(bare).doesNotContainPattern("(alt|title|aria-label|placeholder)=\"[^\"]*\\p{L}");
    }
  }

  private static List<String> read(Path folder, String ending) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(each -> each.toString().matches(".*" + ending)).toList()) {
        texts.add(Files.readString(file));
      }
    }
    assertThat(texts).isNotEmpty();
    return texts;
  }
}
