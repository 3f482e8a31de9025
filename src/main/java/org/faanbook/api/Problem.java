package org.faanbook.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** The body of an error response, in the format of RFC 9457. */
@Schema
public record Problem(
    String type,
    String title,
    int status,
    Fault code,
    @Schema(description = "In a player's words.") String detail,
    @Schema(description = "The path of the field at fault, such as hand.melds[0].")
        @Nullable String field,
    @JsonUnwrapped @Schema(hidden = true) @Nullable Extension extension) {
  public static final String MEDIA_TYPE = "application/problem+json";

  /**
   * More fields that a feature puts beside the standard ones. Annotate the record with
   * {@code @Schema}, and the OpenAPI document lists them too.
   */
  public interface Extension {}

  /**
   * Implement this as a CDI bean to add a feature's own fields to the problems that it recognises.
   */
  public interface Extender {
    Optional<Extension> extend(Refusal refusal, Locale locale);
  }

  public Problem withDetail(String words) {
    return new Problem(type, title, status, code, words, field, extension);
  }

  public static Problem of(Refusal refusal, Locale locale) {
    return of(refusal, locale, List.of());
  }

  public static Problem of(Refusal refusal, Locale locale, List<Extender> extenders) {
    Fault fault = refusal.fault();
    return new Problem(
        "about:blank",
        Message.of("status." + fault.status()).in(locale),
        fault.status(),
        fault,
        refusal.reason().in(locale),
        refusal.field().isEmpty() ? null : refusal.field(),
        extenders.stream()
            .flatMap(each -> each.extend(refusal, locale).stream())
            .findFirst()
            .orElse(null));
  }
}
