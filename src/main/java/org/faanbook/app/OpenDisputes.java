package org.faanbook.app;

import java.util.Collection;
import java.util.UUID;

/** Lets the books warn of disputes, although that feature comes later. */
public interface OpenDisputes {
  /** Counts the undecided disputes and appeals in these competitions of a club. */
  int countIn(UUID club, Collection<UUID> competitions);
}
