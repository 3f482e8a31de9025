package org.faanbook.access;

import java.util.List;

/**
 * The secrets in a browser's cookies. Equal credentials are the same {@link Caller} until a key is
 * revoked or approved, a role changes, or a player is merged or erased.
 *
 * @param login empty unless somebody has signed in
 * @param links the member, table and scorer links, the latest of each kind first
 */
public record Credentials(String login, List<String> links) {
  public boolean isEmpty() {
    return login.isEmpty() && links.isEmpty();
  }
}
