package org.faanbook.hosting;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** The codes that "Connect phones" has shown, and whether a phone has opened each. */
@ApplicationScoped
class TestCodes {
  private static final int MAX_CODES = 200;

  private final Map<UUID, Boolean> reached = new LinkedHashMap<>();

  /** The oldest code makes way for the new one. */
  synchronized UUID issue() {
    if (reached.size() >= MAX_CODES) {
      reached.remove(reached.keySet().iterator().next());
    }
    UUID code = UUID.randomUUID();
    reached.put(code, false);
    return code;
  }

  synchronized boolean isKnown(UUID code) {
    return reached.containsKey(code);
  }

  synchronized void reach(UUID code) {
    reached.replace(code, true);
  }

  synchronized boolean isReached(UUID code) {
    return reached.getOrDefault(code, false);
  }
}
