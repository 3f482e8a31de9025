package org.faanbook.tournament;

import org.faanbook.seating.SeatingPlan;
import org.jspecify.annotations.Nullable;

/**
 * What is kept beside a draft.
 *
 * @param facts a digest of the {@link DrawFacts} when it was drawn
 * @param plan the plan that the tournament adopts if the draft is published
 */
public record DraftNotes(String facts, @Nullable SeatingPlan plan) {}
