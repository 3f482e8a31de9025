package org.faanbook.access;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.Visibility;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.GameTableRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Projections;
import org.jspecify.annotations.Nullable;

/**
 * The club, and perhaps the game or the player, that a request is about.
 *
 * @param seq how many events the club had when the request came
 */
public record Scope(
    UUID club,
    Visibility visibility,
    @Nullable UUID game,
    long seq,
    @Nullable UUID player,
    Seating seating) {
  /**
   * What gives members and table links their rights at the game.
   *
   * @param chairs the players who may score it
   * @param table its table in the room, while its night is on
   */
  public record Seating(List<UUID> chairs, @Nullable Integer table) {
    public static final Seating NONE = new Seating(List.of(), null);
  }

  public Scope(UUID club, Visibility visibility, @Nullable UUID game, long seq) {
    this(club, visibility, game, seq, null, Seating.NONE);
  }

  /** A game's seating is read only for a caller whose rights depend on it. */
  public static Scope of(BelongsToClub row, Caller caller, boolean writes) {
    UUID club = row.club();
    LogHead head = LogHead.of(club);
    Projections.registered().requireCurrent(head);
    UUID game = row.game();
    return new Scope(
        club,
        ClubRow.get(club).visibility,
        game,
        head.seq,
        row instanceof PlayerRow player ? player.id : null,
        game == null ? Seating.NONE : seating(club, game, caller.phone(), writes));
  }

  private static Seating seating(UUID club, UUID id, Caller.Phone phone, boolean writes) {
    List<UUID> chairs = List.of();
    if (phone.members().containsKey(club)) {
      GameRow game = GameRow.get(id);
      // The players of a hidden game stop reading it when it ends. Their writes still get in, so
      // that the retry of its last hand finds its receipt.
      chairs = game.open || writes || !game.touchesHiddenResults() ? game.chairs : List.of();
    }
    boolean linked =
        !phone.tablesIn(club).isEmpty()
            && NightHours.isOn(CompetitionRow.get(GameRow.get(id).competitionId), Instant.now());
    return new Seating(chairs, linked ? GameTableRow.tableOf(id).orElse(null) : null);
  }
}
