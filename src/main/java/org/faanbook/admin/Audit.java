package org.faanbook.admin;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * The result of verifying one or more clubs.
 *
 * @param findings broken logs, and projections that differ from their log
 * @param repriced hands that today's scorer would price differently; their stored price stands
 */
public record Audit(long events, List<Finding> findings, List<Finding> repriced) {
  /** The most of each kind that one audit lists. */
  static final int MAX_LISTED = 100;

  /** One discrepancy, located at an event or in a projection's table. */
  public record Finding(
      UUID club, @Nullable Long event, @Nullable String projection, Message detail) {}

  Audit plus(Audit other) {
    return new Audit(
        events + other.events, join(findings, other.findings), join(repriced, other.repriced));
  }

  private static List<Finding> join(List<Finding> first, List<Finding> second) {
    return Stream.concat(first.stream(), second.stream()).limit(MAX_LISTED).toList();
  }
}
