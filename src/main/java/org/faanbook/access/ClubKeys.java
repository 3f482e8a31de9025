package org.faanbook.access;

import jakarta.enterprise.context.RequestScoped;
import java.util.List;
import java.util.UUID;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;

/** Makes and revokes a club's tokens, invitations and links. */
@RequestScoped
public class ClubKeys {
  private static final int MAX_PER_CLUB = 200;
  private static final int MAX_PER_GAME = 100;
  private static final int MAX_PER_PLAYER = 100;

  private final Viewer viewer;

  ClubKeys(Viewer viewer) {
    this.viewer = viewer;
  }

  /** A token cannot make another token, because the new one would outlive its revocation. */
  public AccessKey.Issued token(UUID club, String label) {
    if (viewer.caller() instanceof Caller.ApiToken) {
      throw Fault.FORBIDDEN.because("access.token-makes-no-token");
    }
    String checked = TypedText.name("label", label);
    AccessKey.Issued issued =
        issue(AccessKey.KeyKind.API_TOKEN, club, AccessKey.ofClub(club).size(), MAX_PER_CLUB);
    issued.key().label = checked;
    return issued;
  }

  public AccessKey.Issued invitation(UUID club, Role role) {
    AccessKey.Issued issued =
        issue(AccessKey.KeyKind.INVITATION, club, AccessKey.ofClub(club).size(), MAX_PER_CLUB);
    issued.key().role = role;
    return issued;
  }

  public AccessKey.Issued scorerLink(GameRow game) {
    if (!game.open) {
      throw Fault.GAME_OVER.because("game.over");
    }
    AccessKey.Issued issued =
        issue(
            AccessKey.KeyKind.SCORER_LINK, game.clubId, AccessKey.countFor(game.id), MAX_PER_GAME);
    issued.key().gameId = game.id;
    return issued;
  }

  public AccessKey.Issued statementLink(UUID id) {
    PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
    AccessKey.Issued issued =
        issue(
            AccessKey.KeyKind.STATEMENT_LINK,
            player.clubId,
            AccessKey.statementLinks(player).size(),
            MAX_PER_PLAYER);
    issued.key().playerId = player.id;
    return issued;
  }

  public AccessKey.Issued memberLink(UUID id) {
    PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
    requireCanBeMember(player);
    AccessKey.Issued issued =
        issue(
            AccessKey.KeyKind.MEMBER_LINK,
            player.clubId,
            AccessKey.ofPlayer(player, AccessKey.KeyKind.MEMBER_LINK).size(),
            MAX_PER_PLAYER);
    issued.key().playerId = player.id;
    return issued;
  }

  public static boolean canBeMember(PlayerRow player) {
    return !player.erased && !player.withdrawn && !player.filler;
  }

  public static void requireCanBeMember(PlayerRow player) {
    if (!canBeMember(player)) {
      throw Fault.UNKNOWN_PLAYER.because("joining.not-a-player");
    }
  }

  /** Revokes a player's links of one kind, and returns how many there were. */
  public long revokeLinks(UUID player, AccessKey.KeyKind kind) {
    List<AccessKey> links = AccessKey.ofPlayer(PlayerRow.get(PlayerRow.accountOf(player)), kind);
    links.forEach(AccessKey::delete);
    return links.size();
  }

  public void revoke(UUID club, UUID id) {
    AccessKey key = AccessKey.get(id);
    if (!club.equals(key.clubId)) {
      throw NotFound.error();
    }
    if (key.kind == AccessKey.KeyKind.INVITATION && !viewer.may(Right.OWN)) {
      throw Fault.FORBIDDEN.because("request.forbidden");
    }
    key.delete();
  }

  public long revokeScorerLinks(UUID game) {
    return AccessKey.delete("gameId", game);
  }

  /** Makes a key of the club, unless there are already as many as it may have. */
  public AccessKey.Issued issue(AccessKey.KeyKind kind, UUID club, long existing, int most) {
    ClubRow.get(club).requireOpen();
    if (existing >= most) {
      throw Fault.LIMIT_REACHED.because("limit.keys", most);
    }
    AccessKey.Issued issued = AccessKey.issue(kind, viewer.caller().person());
    issued.key().clubId = club;
    return issued;
  }
}
