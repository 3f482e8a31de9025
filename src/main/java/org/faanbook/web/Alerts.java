package org.faanbook.web;

import java.util.Optional;
import java.util.UUID;

/**
 * Implement this as a CDI bean to tell organisers, on each of a club's pages, what waits for them.
 */
public interface Alerts {
  /** It runs for every page that an organiser sees, so it must be cheap. */
  Optional<Link> waitingIn(UUID club);
}
