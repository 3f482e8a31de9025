package org.faanbook.members;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.LogHead;
import org.faanbook.ledger.Money;
import org.faanbook.projection.HiddenResults;
import org.faanbook.projection.PlayerRow;
import org.faanbook.signups.SignUpList;
import org.faanbook.signups.SignUpModel;
import org.faanbook.signups.SignUpStatus;
import org.faanbook.tile.Wind;
import org.faanbook.web.CompetitionModel;
import org.jspecify.annotations.Nullable;

/** Who a member is, and what is next for them. */
@Path("/api/v1")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
public class MeApi {
  private final Viewer viewer;
  private final MemberCaches caches;

  MeApi(Viewer viewer, MemberCaches caches) {
    this.viewer = viewer;
    this.caches = caches;
  }

  /** Where a member is wanted now: at a game, in the queue for a table, or sitting a round out. */
  public record MyPlaceView(
      UUID competition,
      @Nullable UUID game,
      @Nullable Integer table,
      @Schema(description = "That of their chair at the game's first deal.") @Nullable Wind wind,
      @Nullable Integer queue,
      @Nullable Integer bye) {
    static MyPlaceView of(Whereabouts at) {
      Whereabouts.OwnSeat seat = at.seat();
      return seat == null
          ? new MyPlaceView(at.competition(), null, null, null, at.queue(), at.bye())
          : new MyPlaceView(at.competition(), seat.game(), seat.table(), seat.wind(), null, null);
    }
  }

  /** A competition that lies ahead. Its status is absent until the member has answered. */
  public record MyNextView(
      UUID competition,
      String name,
      LocalDate date,
      @Nullable String startsAt,
      @Nullable String venue,
      boolean signUp,
      @Nullable SignUpStatus status) {
    static MyNextView of(SignUpModel model) {
      CompetitionModel next = model.competition();
      SignUpList.Line own = model.own();
      return new MyNextView(
          next.id(),
          next.name(),
          next.date(),
          Objects.toString(next.startsAt(), null),
          next.venue(),
          model.open(),
          own == null ? null : own.status());
    }
  }

  /** A member. A positive balance is owed to them. */
  public record MeView(
      UUID player,
      UUID club,
      String name,
      String page,
      Money balance,
      @Nullable MyPlaceView now,
      List<MyNextView> next) {}

  private record Identity(UUID player, UUID club, String name, Money balance, long seq) {
    static Identity of(UUID member) {
      PlayerRow player = PlayerRow.get(PlayerRow.accountOf(member));
      return new Identity(
          player.id,
          player.clubId,
          player.name,
          HiddenResults.balanceShownTo(player.id),
          LogHead.of(player.clubId).seq);
    }
  }

  @GET
  @Path("/me")
  @Allow(Right.MEMBER)
  @Operation(summary = "Read who a member is, their balance, and what is next for them")
  public MeView me() {
    UUID member =
        viewer.memberships().stream().findFirst().orElseThrow(MyPages::notAMember).player();
    Identity me = ReadTransaction.read(() -> Identity.of(member));
    Whereabouts now = caches.whereabouts(me.club(), me.seq(), me.player());
    return new MeView(
        me.player(),
        me.club(),
        me.name(),
        PagePath.myPage(me.club()),
        me.balance(),
        now == null ? null : MyPlaceView.of(now),
        caches.upcoming(me.club(), me.seq(), me.player()).stream().map(MyNextView::of).toList());
  }
}
