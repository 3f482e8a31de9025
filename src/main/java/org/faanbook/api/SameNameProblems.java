package org.faanbook.api;

import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.SameNameRefusal;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Adds to a same-name refusal the question that its sender has to answer. */
@Singleton
class SameNameProblems implements Problem.Extender {
  /** The field that is added. */
  @Schema
  public record SameNameProblem(
      @Schema(description = "With same-name: send the request again, with an answer in sameNames.")
          SameNameRefusal.@Nullable SameNameQuestion sameName)
      implements Problem.Extension {}

  @Override
  public Optional<Problem.Extension> extend(Refusal refusal, Locale locale) {
    return refusal instanceof SameNameRefusal asked
        ? Optional.of(new SameNameProblem(asked.question()))
        : Optional.empty();
  }
}
