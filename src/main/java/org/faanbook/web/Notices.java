package org.faanbook.web;

import io.quarkus.qute.TemplateExtension;
import java.util.Objects;
import java.util.UUID;

/**
 * The banners that can change without an event: a loan, and the {@link Alerts}. The log's length
 * says nothing about them, so an organiser's live page asks for them apart.
 */
public final class Notices {
  private Notices() {}

  /** Fire this as a CDI event from a write that changes a club's banners and may add no event. */
  public record Changed(UUID club) {}

  /** Stands for the banners that a page shows. */
  @TemplateExtension
  public static String noticesShown(Frame.Head head) {
    return Integer.toHexString(Objects.hash(head.lent(), head.alerts()));
  }
}
