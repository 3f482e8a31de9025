package org.faanbook.members;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.league.Ratings;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.settling.WaitingClaims;
import org.faanbook.signups.SignUpList;
import org.faanbook.signups.SignUpModel;
import org.faanbook.signups.SignUps;
import org.jspecify.annotations.Nullable;

/**
 * What all the members of a club have in common on their own pages. Call it outside a transaction.
 */
@ApplicationScoped
class MemberCaches {
  private final BetweenHands<Map<UUID, Whereabouts>> whereabouts =
      new BetweenHands<>(Whereabouts::inClub);
  private final BetweenHands<List<Upcoming>> upcoming = new BetweenHands<>(Upcoming::inClub);
  private final BetweenHands<WhoPaysWhom> transfers =
      BetweenHands.exact(club -> WhoPaysWhom.now(club.clubId));
  private final BetweenHands<WaitingClaims> claims =
      new BetweenHands<>(club -> WaitingClaims.inClub(club.clubId));
  private final BetweenHands<ClubPlaces> places;

  MemberCaches(Ratings ratings) {
    places = new BetweenHands<>(club -> ClubPlaces.of(club, ratings));
  }

  @Nullable Whereabouts whereabouts(UUID club, long seq, UUID player) {
    return whereabouts.of(club, seq).get(player);
  }

  /** It leaves out the competition that the player is at. */
  List<SignUpModel> upcoming(UUID club, long seq, UUID player) {
    Whereabouts now = whereabouts(club, seq, player);
    return upcoming.of(club, seq).stream()
        .filter(each -> now == null || !each.model().competition().id().equals(now.competition()))
        .map(each -> each.model().forPlayer(each.list(), player))
        .toList();
  }

  WhoPaysWhom transfers(UUID club, long seq) {
    return transfers.of(club, seq);
  }

  WaitingClaims claims(UUID club, long seq) {
    return claims.of(club, seq);
  }

  ClubPlaces places(UUID club, long seq) {
    return places.of(club, seq);
  }

  private record Upcoming(SignUpModel model, SignUpList list) {
    private static final int MAX_LISTED = 4;

    /** One that is being played is still ahead of a member only while they can sign up for it. */
    static List<Upcoming> inClub(ClubRow club) {
      return CompetitionRow.upcoming(club).list().stream()
          .filter(row -> row.games == 0 || SignUps.isOpen(row, Instant.now()))
          .limit(MAX_LISTED)
          .map(Upcoming::of)
          .toList();
    }

    private static Upcoming of(CompetitionRow row) {
      SignUpList list = SignUpList.of(row);
      return new Upcoming(SignUpModel.of(row, list), list);
    }
  }
}
