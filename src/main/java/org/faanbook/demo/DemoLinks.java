package org.faanbook.demo;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.transaction.Transactional;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.AccessKey;
import org.faanbook.access.ClubKeys;
import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;

/** The links with which a visitor tries the sample club. Each start replaces those of the last. */
@ApplicationScoped
@ActivateRequestContext
@Transactional
public class DemoLinks {
  private static final String LABEL = "demo";

  private final ClubKeys keys;

  DemoLinks(ClubKeys keys) {
    this.keys = keys;
  }

  /**
   * Returns the path of a member's link. It is empty if a visitor has closed the club, or erased
   * its players.
   */
  public Optional<String> member(UUID club) {
    return PlayerRow.ofClub(club).stream()
        .skip(DemoClub.VISITORS_PLAYER)
        .filter(ClubKeys::canBeMember)
        .findFirst()
        .filter(player -> !ClubRow.get(club).closed)
        .map(player -> replacing(keys.memberLink(player.id)));
  }

  /**
   * Returns the path of table 1's link, which can open a night. It is empty if the club is closed.
   */
  public Optional<String> table(UUID club) {
    if (ClubRow.get(club).closed) {
      return Optional.empty();
    }
    AccessKey.Issued issued = keys.issue(AccessKey.KeyKind.TABLE_LINK, club, 0, 1);
    issued.key().tableNumber = 1;
    issued.key().opensNights = true;
    return Optional.of(replacing(issued));
  }

  private static String replacing(AccessKey.Issued issued) {
    AccessKey key = issued.key();
    AccessKey.delete("clubId = ?1 and kind = ?2 and label = ?3", key.clubId, key.kind, LABEL);
    key.label = LABEL;
    return PagePath.link(issued.secret());
  }
}
