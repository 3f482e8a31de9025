package org.faanbook.members;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import java.util.UUID;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.Cookies;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.ApiJson;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.disputes.DisputeModel;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.settling.OwnMoneyModel;
import org.faanbook.signups.CalendarLinks;
import org.faanbook.signups.SignUpModel;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.web.Followed;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A member's own page. */
@Path("/")
@Produces(PageRenderer.HTML)
public class MyPages {
  private final PageRenderer pages;
  private final Viewer viewer;
  private final Followed followed;
  private final MemberCaches caches;
  private final Cookies cookies;

  MyPages(
      PageRenderer pages, Viewer viewer, Followed followed, MemberCaches caches, Cookies cookies) {
    this.pages = pages;
    this.viewer = viewer;
    this.followed = followed;
    this.caches = caches;
    this.cookies = cookies;
  }

  /**
   * The part of the page that keeps itself up to date.
   *
   * @param seq the length of the club's log that it shows
   * @param at null if the member is wanted nowhere
   * @param claims changes when a payment to or from the member is claimed or answered
   */
  public record NowModel(UUID club, long seq, @Nullable Whereabouts at, int claims) {}

  /** Everything on the page. */
  public record MyModel(
      UUID player,
      NowModel now,
      List<SignUpModel> upcoming,
      OwnBalanceModel money,
      OwnMoneyModel paying,
      List<DisputeModel> disputes,
      OwnRecordModel form,
      String calendar) {
    /** The address that has a phone subscribe to the calendar, and not copy it once. */
    public String subscription() {
      return calendar.replaceFirst("^https?", "webcal");
    }
  }

  @CheckedTemplate(basePath = "members")
  static class Templates {
    static native TemplateInstance me(Frame frame, MyModel me);

    static native TemplateInstance now(NowModel now);
  }

  @GET
  @Path("clubs/{id}/me")
  @Allow(value = Right.MEMBER, id = ClubRow.class, whileHidden = true)
  public String me(@RestPath UUID id) {
    UUID member = member();
    cookies.renewMemberLinks();
    long seq = viewer.scope().orElseThrow().seq();
    NowModel now = nowOf(id, seq, member);
    List<SignUpModel> upcoming = caches.upcoming(id, seq, member);
    ClubPlaces places = caches.places(id, seq);
    WhoPaysWhom transfers = caches.transfers(id, seq);
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          PlayerRow player = PlayerRow.get(PlayerRow.accountOf(member));
          return Templates.me(
              pages.below(club, Message.of("as-typed", player.label())),
              new MyModel(
                  player.id,
                  now,
                  upcoming,
                  OwnBalanceModel.of(player, club),
                  OwnMoneyModel.of(player.id, transfers),
                  DisputeModel.ofPlayer(player.id),
                  OwnRecordModel.of(player.id, club, places),
                  pages.url(CalendarLinks.pathFor(viewer.membership().orElseThrow()))));
        });
  }

  /** It makes no query of its own, so a whole hall can be told of a new round at once. */
  @GET
  @Path("clubs/{id}/me/now")
  @Allow(value = Right.MEMBER, id = ClubRow.class, whileHidden = true)
  public String now(@RestPath UUID id) {
    UUID member = member();
    long seq = viewer.scope().orElseThrow().seq();
    followed.only(List.of(member));
    return pages.render(Templates.now(nowOf(id, seq, member)));
  }

  /**
   * An iPhone gives an app on its home screen cookies of its own, so the app starts at this phone's
   * member link, and not at the page.
   */
  @GET
  @Path("clubs/{id}/me/manifest")
  @Allow(value = Right.MEMBER, id = ClubRow.class, whileHidden = true)
  @Produces("application/manifest+json")
  public String manifest(@RestPath UUID id) {
    UUID key = viewer.membership().orElseThrow(MyPages::notAMember).key();
    return ApiJson.write(
        ReadTransaction.read(
            () ->
                WebManifest.of(
                    ClubRow.get(id),
                    AccessKey.opening(cookies.links(Cookies.Links.MEMBER)).entrySet().stream()
                        .filter(held -> held.getValue().id.equals(key))
                        .map(held -> PagePath.link(held.getKey()))
                        .findFirst()
                        .orElse(PagePath.myPage(id)))));
  }

  private NowModel nowOf(UUID club, long seq, UUID member) {
    return new NowModel(
        club,
        seq,
        caches.whereabouts(club, seq, member),
        caches.claims(club, seq).digestFor(member));
  }

  static Refusal notAMember() {
    return Fault.FORBIDDEN.because("me.not-a-member");
  }

  /** An organiser has a member's rights, but no page until they open a member link of their own. */
  private UUID member() {
    return viewer.member().orElseThrow(MyPages::notAMember);
  }
}
