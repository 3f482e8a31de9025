package org.faanbook.web;

import io.quarkus.qute.TemplateExtension;
import java.util.Objects;
import java.util.UUID;

/**
 * What a page shows that can change without an event: a loan, the {@link Alerts}, and the address
 * for phones. The log's length says nothing about them, so an organiser's live page asks apart.
 */
public final class Notices {
  private Notices() {}

  /** Fire this as a CDI event from a write that changes a club's banners and may add no event. */
  public record Changed(UUID club) {}

  /** Stands for a club's banners, and for the start of the addresses in its links and QR codes. */
  public static String digest(Frame.Head head, String site) {
    return Integer.toHexString(Objects.hash(head.lent(), head.alerts(), site));
  }

  @TemplateExtension
  static String noticesShown(Frame frame) {
    String site = frame.url().substring(0, frame.url().length() - frame.address().length());
    return digest(Objects.requireNonNull(frame.head()), site);
  }
}
