package org.faanbook.joining;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.AccessKey;
import org.faanbook.access.ClubKeys;
import org.faanbook.access.Viewer;
import org.faanbook.app.ClubPlayers;
import org.faanbook.app.ClubWriter;
import org.faanbook.journal.Author;
import org.faanbook.journal.Journal;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.faanbook.web.Notices;

/**
 * Asking to join a club, and an organiser's answer. A request is an access key that gives no
 * rights, so nothing reaches the club's log until it is approved.
 */
@ApplicationScoped
@Transactional
class JoinRequests {
  static final int MAX_WAITING = 100;

  private final ClubKeys keys;
  private final Viewer viewer;
  private final Event<Notices.Changed> notices;

  JoinRequests(ClubKeys keys, Viewer viewer, Event<Notices.Changed> notices) {
    this.notices = notices;
    this.keys = keys;
    this.viewer = viewer;
  }

  static AccessKey joiningLink(String secret) {
    return AccessKey.opening(secret, AccessKey.KeyKind.JOINING_LINK)
        .orElseThrow(() -> Fault.NOT_FOUND.because("access.dead-link"));
  }

  static List<AccessKey> waitingIn(UUID club) {
    return AccessKey.ofKind(club, AccessKey.KeyKind.JOIN_REQUEST);
  }

  /**
   * Four digits that the phone and the organiser both see, which tell two requests for one name
   * apart.
   */
  static String code(AccessKey request) {
    return String.valueOf(1_000 + Math.floorMod(request.id.getLeastSignificantBits(), 9_000));
  }

  /** The player whom a request picked, or else the only one who has the name that it gave. */
  static Optional<PlayerRow> match(AccessKey request) {
    List<PlayerRow> players =
        request.playerId == null
            ? PlayerRow.namedLike(request.club(), requireNonNull(request.label))
            : List.of(PlayerRow.get(PlayerRow.accountOf(request.playerId)));
    return players.size() == 1
        ? players.stream().filter(ClubKeys::canBeMember).findFirst()
        : Optional.empty();
  }

  /** The name that a request gave, or that the player whom it picked has now. */
  static String nameIn(AccessKey request) {
    return request.playerId == null
        ? requireNonNull(request.label)
        : PlayerRow.get(request.playerId).label();
  }

  /** The club has one joining link, so making one ends the last. */
  AccessKey.Issued replaceLink(UUID club, Author author) {
    revokeLink(club, author);
    return keys.issue(AccessKey.KeyKind.JOINING_LINK, club, 0, 1);
  }

  long revokeLink(UUID club, Author author) {
    ClubWriter.openEvenIfClosed(club, author);
    return AccessKey.delete("clubId = ?1 and kind = ?2", club, AccessKey.KeyKind.JOINING_LINK);
  }

  /** A phone that asks again withdraws what it asked before, so it has one request in each club. */
  AccessKey.Issued ask(String secret, JoiningApi.NewJoinRequest asked, List<String> phonesSecrets) {
    UUID club = joiningLink(secret).club();
    Journal.lock(club);
    AccessKey.opening(phonesSecrets).values().stream()
        .filter(key -> key.kind == AccessKey.KeyKind.JOIN_REQUEST && club.equals(key.clubId))
        .forEach(AccessKey::delete);
    if (waitingIn(club).size() >= MAX_WAITING) {
      throw Fault.LIMIT_REACHED.because("joining.too-many", MAX_WAITING);
    }
    if ((asked.name() == null) == (asked.player() == null)) {
      throw Fault.BAD_VALUE.at("name", "joining.name-or-player");
    }
    AccessKey.Issued issued = keys.issue(AccessKey.KeyKind.JOIN_REQUEST, club, 0, 1);
    if (asked.player() == null) {
      issued.key().label = TypedText.name("name", requireNonNull(asked.name()));
    } else {
      issued.key().playerId = requirePlayer(club, asked.player());
    }
    notices.fire(new Notices.Changed(club));
    return issued;
  }

  /** Turns the request into a member link, and returns the player whom the phone now is. */
  UUID approve(UUID club, UUID id, JoiningApi.JoinApproval approval, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    AccessKey request = waiting(club, id);
    UUID player = playerFor(request, approval, writer);
    request.kind = AccessKey.KeyKind.MEMBER_LINK;
    request.playerId = player;
    request.personId = viewer.caller().person();
    request.label = null;
    request.expiresAt = null;
    notices.fire(new Notices.Changed(club));
    return player;
  }

  void decline(UUID club, UUID id, Author author) {
    ClubWriter.openEvenIfClosed(club, author);
    waiting(club, id).delete();
    notices.fire(new Notices.Changed(club));
  }

  long declineAll(UUID club, Author author) {
    ClubWriter.openEvenIfClosed(club, author);
    notices.fire(new Notices.Changed(club));
    return AccessKey.delete("clubId = ?1 and kind = ?2", club, AccessKey.KeyKind.JOIN_REQUEST);
  }

  private static UUID playerFor(
      AccessKey request, JoiningApi.JoinApproval approval, ClubWriter writer) {
    if (approval.player() != null) {
      return requirePlayer(writer.club(), approval.player());
    }
    Optional<PlayerRow> known =
        Boolean.TRUE.equals(approval.newPlayer()) ? Optional.empty() : match(request);
    return known
        .map(player -> player.id)
        .orElseGet(
            () ->
                ClubPlayers.add(
                    writer,
                    request.playerId == null
                        ? nameIn(request)
                        : PlayerRow.get(request.playerId).name));
  }

  private static UUID requirePlayer(UUID club, UUID id) {
    UUID player = PlayerRow.accountOf(id);
    PlayerRow.requireMember(club, "player", player);
    ClubKeys.requireCanBeMember(PlayerRow.get(player));
    return player;
  }

  private static AccessKey waiting(UUID club, UUID id) {
    return waitingIn(club).stream()
        .filter(request -> request.id.equals(id))
        .findFirst()
        .orElseThrow(() -> Fault.NOT_FOUND.because("joining.answered"));
  }
}
