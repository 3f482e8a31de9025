package org.faanbook.joining;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.app.PagePath;
import org.faanbook.text.Message;
import org.faanbook.web.Alerts;
import org.faanbook.web.Link;

/** Tells organisers of the requests to join that wait for them. */
@Singleton
final class WaitingRequests implements Alerts {
  @Override
  public Optional<Link> waitingIn(UUID club) {
    int waiting = JoinRequests.waitingIn(club).size();
    return waiting == 0
        ? Optional.empty()
        : Optional.of(
            new Link(
                Message.of("joining.requests", waiting), PagePath.club(club) + "/member-links"));
  }
}
