package org.faanbook.access;

import java.util.UUID;
import org.faanbook.club.Visibility;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Projections;
import org.jspecify.annotations.Nullable;

/**
 * The club, and perhaps the game, that a request is about.
 *
 * @param seq how many events the club had when the request came
 */
public record Scope(UUID club, Visibility visibility, @Nullable UUID game, long seq) {
  public static Scope of(BelongsToClub row) {
    LogHead head = LogHead.of(row.club());
    Projections.registered().requireCurrent(head);
    return new Scope(row.club(), ClubRow.get(row.club()).visibility, row.game(), head.seq);
  }
}
