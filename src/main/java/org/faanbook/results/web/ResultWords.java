package org.faanbook.results.web;

import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.competition.Standing;
import org.faanbook.play.web.HandSummaryModel;
import org.faanbook.results.Summaries;
import org.faanbook.web.CompetitionModel;

/** How templates put results into a message for a chat, and into the preview of a link. */
@TemplateExtension(namespace = "result")
final class ResultWords {
  private static final int MAX_LINES = 30;
  private static final int MAX_IN_PREVIEW = 3;

  private ResultWords() {}

  /** A night's standings, in points and never in money. Its link leads to those that do not fit. */
  static String night(
      @TemplateAttribute("locale") Object locale,
      CompetitionModel competition,
      List<Standing> standings) {
    return Summaries.heading(competition.name(), competition.date(), (Locale) locale)
        + "\n"
        + lines(standings, MAX_LINES, "\n", (Locale) locale);
  }

  static String leaders(@TemplateAttribute("locale") Object locale, List<Standing> standings) {
    return lines(standings, MAX_IN_PREVIEW, " · ", (Locale) locale);
  }

  static String hand(@TemplateAttribute("locale") Object locale, HandSummaryModel story) {
    return Stream.concat(
            Stream.of(story.headline(), story.faan()).filter(Objects::nonNull),
            story.reasons().stream())
        .map(part -> part.onPage((Locale) locale))
        .collect(Collectors.joining(" · "));
  }

  private static String lines(List<Standing> standings, int most, String separator, Locale locale) {
    return standings.stream()
        .limit(most)
        .map(each -> Summaries.line(each).onPage(locale))
        .collect(Collectors.joining(separator));
  }
}
