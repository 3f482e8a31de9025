package org.faanbook.settling;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Tells an open page when somebody's claims have changed.
 *
 * @param digests for each payer and payee, a number that stands for their waiting claims
 */
public record WaitingClaims(Map<UUID, Integer> digests) {
  public static WaitingClaims inClub(UUID club) {
    Map<UUID, Integer> digests = new HashMap<>();
    for (ClaimRow claim : ClaimRow.waitingIn(club)) {
      List.of(claim.payerId, claim.payeeId)
          .forEach(party -> digests.merge(party, claim.id.hashCode(), Integer::sum));
    }
    return new WaitingClaims(digests);
  }

  public int digestFor(UUID player) {
    return digests.getOrDefault(player, 0);
  }
}
