package org.faanbook.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No page shows a field's name, a path or an HTTP status phrase, in either language. */
class PlainWordsTest {
  /** Refusals of requests that no page can send, and words that only the command line prints. */
  private static final String ONLY_FOR_PROGRAMS =
      "(status|command|backup|format)\\..*|language"
          + "|request\\.(not-json|not-json-at|not-an-object|robbed-kong-with-hand|one-change"
          + "|bad-key|bad-cursor|send-json|not-acceptable)"
          + "|wanted\\.(flag|worth|rules|hand-type|match|row|column)|money\\.own-route|reading\\.form";

  /** Messages that rightly hold an example or a product's name. */
  private static final String WITH_EXAMPLES =
      "page\\.needs-script|access\\.csrf|files\\.verify-note|wanted\\.encoding";

  private static final Pattern CODE =
      Pattern.compile(
          "(?!(?<=What)sApp|(?<=Pa)yMe)[a-z][A-Z]|[a-z]{2}\\.[a-z]{2}|\\w\\[\\d|Idempotency|Bearer|JSON|\\bnull\\b");

  @Test
  void noMessageThatAPageCanShowHoldsAProgrammersWord() {
    SoftAssertions softly = new SoftAssertions();
    for (String key : Catalogue.of(Locale.ENGLISH).forms().keySet()) {
      if (!key.matches(ONLY_FOR_PROGRAMS) && !key.matches(WITH_EXAMPLES)) {
        Message message = Message.of(key, 5, 6, 7, 8, 9);
        softly.assertThat(message.onPage(Locale.ENGLISH)).as(key).doesNotContainPattern(CODE);
        // A field's name of one word passes for English, but it stands out in the translation.
        softly
            .assertThat(message.onPage(Language.CHINESE.locale()))
            .as(key)
            .doesNotContainPattern(CODE)
            .doesNotContainPattern("(?<![A-Za-z])[a-z]{2}");
      }
    }
    softly.assertAll();
  }

  @Test
  void noRefusalStartsWithAFieldsName() throws IOException {
    Pattern refusal = Pattern.compile("(?:because\\(|\\.at\\([^,;]+,)\\s*\"([a-z]+\\.[a-z-]+)\"");
    List<String> keys = found(refusal, "src/main/java");

    assertThat(keys).hasSizeGreaterThan(100);
    assertThat(keys.stream().filter(key -> !key.matches(ONLY_FOR_PROGRAMS)))
        .allSatisfy(
            key ->
                assertThat(Message.of(key, 5, 6, 7, 8, 9).onPage(Locale.ENGLISH))
                    .as(key)
                    .doesNotMatch("[a-z].*"));
  }

  @Test
  void everyFieldThatPeopleTypeIntoHasWords() throws IOException {
    Pattern typed =
        Pattern.compile(
            "<(?:input|textarea)(?![^>]*type=\"(?:hidden|checkbox|radio|file|search))[^>]* name=\"([a-z][^\"]*)\"");
    List<String> fields = found(typed, "src/main/resources/templates");

    assertThat(fields).contains("fromHand", "rules.scale");
    assertThat(fields)
        .as("Each needs a field.NAME entry in the catalogue")
        .filteredOn(field -> new FieldName(field).in(Locale.ENGLISH, false).equals(field))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "fromHand, The first hand, 起始局數",
    "rules.scale, A unit at 0 faan, 0 番每份分數",
    "rules.curve[2], Item 3 of the list of units, 每番的份數的第 3 項",
    "amounts.0b1c2d3e, The amount, 金額",
    "some.newField, A value, 其中一項"
  })
  void aFieldIsPutIntoWordsAndKeepsItsPath(String field, String english, String chinese) {
    Refusal refusal = Fault.BAD_VALUE.at(field, "value.range", field, 1, 4);

    assertThat(refusal.field()).isEqualTo(field);
    assertThat(refusal.reason().onPage(Locale.ENGLISH))
        .isEqualTo(english + " must be from 1 to 4.");
    assertThat(refusal.reason().onPage(Language.CHINESE.locale())).startsWith(chinese + "必須");
  }

  @Test
  void programsKeepTheirHints() {
    Message message = Message.of("request.needs-token");

    assertThat(message.onPage(Locale.ENGLISH)).isEqualTo("Sign in.");
    assertThat(message.inEnglish())
        .isEqualTo("Sign in, or send a valid token as Authorization: Bearer TOKEN.");
    assertThat(Fault.BAD_VALUE.at("newField", "text.blank", "newField"))
        .hasMessage("newField is empty.");
  }

  private static List<String> found(Pattern pattern, String folder) throws IOException {
    List<String> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        pattern.matcher(Files.readString(file)).results().forEach(each -> found.add(each.group(1)));
      }
    }
    return found.stream().distinct().toList();
  }
}
