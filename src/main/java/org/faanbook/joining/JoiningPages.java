package org.faanbook.joining;

import static java.util.Objects.requireNonNull;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.Cookies;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.club.Visibility;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Message;
import org.faanbook.web.Choice;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The pages on which people ask to join and wait, and the one on which organisers let them in. */
@Path("/")
@Produces(PageRenderer.HTML)
public class JoiningPages {
  private final PageRenderer pages;
  private final Cookies cookies;
  private final Viewer viewer;

  JoiningPages(PageRenderer pages, Cookies cookies, Viewer viewer) {
    this.pages = pages;
    this.cookies = cookies;
    this.viewer = viewer;
  }

  /** A request that waits, and how many links the player whom it claims to be has already. */
  public record RequestModel(JoiningApi.JoinRequestView view, ZonedDateTime askedAt, long links) {}

  /** A player, and how many member links they have. */
  public record PlayerLinksModel(Choice player, long links) {}

  /** What organisers see. The joining link's time is null if the club has none. */
  public record MembersModel(
      List<RequestModel> requests,
      @Nullable ZonedDateTime linkMadeAt,
      List<PlayerLinksModel> players) {}

  @CheckedTemplate(basePath = "joining")
  static class Templates {
    static native TemplateInstance join(
        Frame frame, String secret, List<Choice> players, @Nullable String waiting);

    static native TemplateInstance waiting(Frame frame, @Nullable String code);

    static native TemplateInstance members(Frame frame, MembersModel members);
  }

  /**
   * Opening it stores nothing, because chat apps open links to preview them. A private club lists
   * no names.
   */
  @GET
  @Path("join/{secret}")
  @Allow(Right.ANYONE)
  public Response join(@RestPath String secret) {
    ClubRow club = ReadTransaction.read(() -> ClubRow.get(JoinRequests.joiningLink(secret).club()));
    if (isMember(club.clubId)) {
      return PageRenderer.redirect(PagePath.myPage(club.clubId));
    }
    return Response.ok(
            pages.show(
                () -> {
                  boolean listed = club.visibility != Visibility.PRIVATE;
                  return Templates.join(
                      pages.outsideClubs(Message.of("joining.join", club.name), false),
                      secret,
                      listed ? Choice.players(club.clubId, List.of()) : List.of(),
                      requestIn(club.clubId).isPresent() ? waitingPath(club.clubId) : null);
                }))
        .build();
  }

  /** It is found by the phone's cookie, and tells any other phone nothing about the club. */
  @GET
  @Path("joining/{club}")
  @Allow(Right.ANYONE)
  public Response waiting(@RestPath UUID club) {
    if (isMember(club)) {
      return PageRenderer.redirect(PagePath.myPage(club));
    }
    return Response.ok(
            pages.show(
                () ->
                    Templates.waiting(
                        pages.outsideClubs(Message.of("joining.asked"), false),
                        requestIn(club).map(JoinRequests::code).orElse(null))))
        .build();
  }

  @GET
  @Path("clubs/{id}/member-links")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  public String members(@RestPath UUID id) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          Map<String, Long> links =
              AccessKey.ofKind(id, AccessKey.KeyKind.MEMBER_LINK).stream()
                  .collect(
                      Collectors.groupingBy(
                          key -> PlayerRow.accountOf(requireNonNull(key.playerId)).toString(),
                          Collectors.counting()));
          MembersModel members =
              new MembersModel(
                  JoinRequests.waitingIn(id).stream()
                      .map(JoiningApi.JoinRequestView::of)
                      .map(
                          view ->
                              new RequestModel(
                                  view,
                                  view.askedAt().atZone(club.timeZone),
                                  links.getOrDefault(String.valueOf(view.player()), 0L)))
                      .toList(),
                  AccessKey.ofKind(id, AccessKey.KeyKind.JOINING_LINK).stream()
                      .findFirst()
                      .map(key -> key.createdAt.atZone(club.timeZone))
                      .orElse(null),
                  Choice.players(id, List.of()).stream()
                      .map(
                          player ->
                              new PlayerLinksModel(player, links.getOrDefault(player.value(), 0L)))
                      .toList());
          return Templates.members(pages.below(club, Message.of("joining.title")), members);
        });
  }

  static String waitingPath(UUID club) {
    return "/joining/" + club;
  }

  private Optional<AccessKey> requestIn(UUID club) {
    return AccessKey.opening(cookies.links(Cookies.Links.MEMBER)).values().stream()
        .filter(key -> key.kind == AccessKey.KeyKind.JOIN_REQUEST && club.equals(key.clubId))
        .findFirst();
  }

  private boolean isMember(UUID club) {
    return viewer.memberships().stream().anyMatch(member -> member.club().equals(club));
  }
}
