package org.faanbook.ledger;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.rules.Points;

/** Points that go from one account to another. Having two ends, it cannot be unbalanced. */
public record Transfer(UUID from, UUID to, Points points) {
  public Transfer {
    if (points.signum() <= 0 || from.equals(to)) {
      throw new IllegalArgumentException("A transfer moves a positive amount between two accounts");
    }
  }

  /** What an account gains or loses by these transfers. */
  public static Points net(List<Transfer> transfers, UUID account) {
    Points net = Points.ZERO;
    for (Transfer transfer : transfers) {
      if (transfer.to.equals(account)) {
        net = net.plus(transfer.points);
      } else if (transfer.from.equals(account)) {
        net = net.plus(transfer.points.negated());
      }
    }
    return net;
  }

  /** Returns each account that these transfers touch, once. */
  public static List<UUID> accounts(List<Transfer> transfers) {
    return transfers.stream().flatMap(each -> Stream.of(each.from, each.to)).distinct().toList();
  }
}
