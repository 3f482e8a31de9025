package org.faanbook.web;

import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.util.Locale;
import org.faanbook.text.StockText;

/** How templates show a competition's name or a reason, which may be a {@link StockText}. */
@TemplateExtension
final class StockWords {
  private StockWords() {}

  /** {@code {night.name.translated}} */
  static String translated(String stored, @TemplateAttribute("locale") Object locale) {
    return StockText.of(stored).in((Locale) locale);
  }
}
