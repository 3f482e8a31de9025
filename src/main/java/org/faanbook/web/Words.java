package org.faanbook.web;

import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.faanbook.api.ApiJson;
import org.faanbook.rules.Points;
import org.faanbook.scoring.Condition;
import org.faanbook.text.Catalogue;
import org.faanbook.text.Coded;
import org.faanbook.text.Message;
import org.faanbook.tile.Tile;
import org.faanbook.tile.Wind;

/** How templates put things into the page's language. Qute escapes whatever these return. */
@TemplateExtension
final class Words {
  private Words() {}

  /** {@code {t:say('club.standings')}} */
  @TemplateExtension(namespace = "t")
  static String say(@TemplateAttribute("locale") Object locale, String key, Object... arguments) {
    return Message.of(key, arguments).onPage((Locale) locale);
  }

  /**
   * Returns the messages of some families as JSON, for use by a script. A family is the first part
   * of a message's key.
   */
  @TemplateExtension(namespace = "t")
  static String words(@TemplateAttribute("locale") Object locale, String families) {
    return ApiJson.write(Catalogue.of((Locale) locale).families(List.of(families.split(" ", -1))));
  }

  @TemplateExtension(namespace = "t")
  static String asset(String file) {
    return Assets.path(file);
  }

  @TemplateExtension(namespace = "t")
  static List<Wind> winds() {
    return Wind.ALL;
  }

  @TemplateExtension(namespace = "t")
  static List<Tile> tiles() {
    return Tile.ALL;
  }

  @TemplateExtension(namespace = "t")
  static List<Condition> conditions() {
    return List.of(Condition.values());
  }

  /**
   * Translates an enum constant. For an owner, {@code {role.named('role')}} gives the message
   * {@code role.owner}.
   */
  static String named(Coded constant, String family, @TemplateAttribute("locale") Object locale) {
    return Message.of(family + "." + constant.id()).onPage((Locale) locale);
  }

  static String said(Message message, @TemplateAttribute("locale") Object locale) {
    return message.onPage((Locale) locale);
  }

  static String said(LocalDate date, @TemplateAttribute("locale") Object locale) {
    return formatter("format.date", (Locale) locale).format(date);
  }

  static String said(ZonedDateTime moment, @TemplateAttribute("locale") Object locale) {
    return formatter("format.moment", (Locale) locale).format(moment);
  }

  /**
   * Formats points with a sign. A true minus sign is as wide as a plus, and screen readers
   * pronounce it.
   */
  static String signed(Points points) {
    return points.signum() > 0 ? "+" + points : points.toString().replace('-', '−');
  }

  /** Returns the CSS class that colours a gain or a loss. */
  static String tone(Points points) {
    return switch (points.signum()) {
      case 1 -> "gain";
      case -1 -> "loss";
      default -> "even";
    };
  }

  private static DateTimeFormatter formatter(String key, Locale locale) {
    return DateTimeFormatter.ofPattern(Message.of(key).in(locale), locale);
  }
}
