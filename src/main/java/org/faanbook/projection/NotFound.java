package org.faanbook.projection;

import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/**
 * One answer for what does not exist and for what may not be seen, so that neither gives the other
 * away.
 */
public final class NotFound {
  private NotFound() {}

  public static Refusal error() {
    return Fault.NOT_FOUND.because("request.not-found");
  }
}
