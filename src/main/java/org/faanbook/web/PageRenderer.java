package org.faanbook.web;

import io.quarkus.arc.All;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.faanbook.access.Cookies;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.ReadTransaction;
import org.faanbook.club.Visibility;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;

/** Frames and renders pages for whoever sent this request. */
@RequestScoped
public class PageRenderer {
  public static final String HTML = "text/html;charset=UTF-8";

  /**
   * The request attribute that holds a {@link Shared} page's address, as all its viewers see it.
   */
  public static final String ADDRESS = "faanbook.address";

  private final Viewer viewer;
  private final Cookies cookies;
  private final PublicUrl publicUrl;
  private final RoutingContext exchange;
  private final List<Tabs> features;
  private final List<Alerts> alerts;

  PageRenderer(
      Viewer viewer,
      Cookies cookies,
      PublicUrl publicUrl,
      RoutingContext exchange,
      @All List<Tabs> features,
      @All List<Alerts> alerts) {
    this.alerts = alerts;
    this.features = features;
    this.viewer = viewer;
    this.cookies = cookies;
    this.publicUrl = publicUrl;
    this.exchange = exchange;
  }

  @CheckedTemplate(basePath = "")
  static class Templates {
    static native TemplateInstance refused(Frame frame, Message reason);
  }

  /** Reads in one snapshot. Rendering waits until the snapshot has given its connection back. */
  public String show(Supplier<TemplateInstance> page) {
    return render(ReadTransaction.read(page));
  }

  public String render(TemplateInstance page) {
    return page.setLocale(viewer.locale()).render();
  }

  public Frame outsideClubs(Message title, boolean indexed) {
    return new Frame(
        title, List.of(), List.of(), address(), url(), visitor(), null, indexed, false);
  }

  /** One of the club's own pages, with the club's tabs. */
  public Frame club(ClubRow club) {
    return frame(club, Link.to(club).label(), List.of())
        .withTabs(tabs(each -> each.ofClub(club, viewer)));
  }

  /** A page below the club. The trail leaves out the club, which always leads it. */
  public Frame below(ClubRow club, Message title, Link... trail) {
    return frame(club, title, Stream.concat(Stream.of(Link.to(club)), Stream.of(trail)).toList());
  }

  /** One of a competition's pages, with its tabs. */
  public Frame competition(CompetitionRow competition) {
    return below(ClubRow.get(competition.clubId), Link.to(competition).label())
        .withTabs(tabs(each -> each.ofCompetition(competition, viewer)));
  }

  /** One of a game's pages, with the tabs that the viewer may use. */
  public Frame game(GameRow game) {
    return below(
            ClubRow.get(game.clubId),
            Link.to(game).label(),
            Link.to(CompetitionRow.get(game.competitionId)))
        .withTabs(tabs(each -> each.ofGame(game, viewer)));
  }

  public String refused(Refusal refusal) {
    return render(Templates.refused(outsideClubs(title(refusal.fault()), false), refusal.reason()));
  }

  private static Message title(Fault fault) {
    return Message.of(
        switch (fault.status()) {
          case 403 -> fault == Fault.RESULTS_HIDDEN ? "refused.hidden" : "refused.not-allowed";
          case 404 -> "refused.not-found";
          case 429, 503 -> "refused.busy";
          case 500 -> "refused.failed";
          default -> "refused.other";
        });
  }

  public Response toSignIn() {
    return redirect(outsideClubs(Message.of("access.sign-in"), false).signIn());
  }

  /** Redirects to a path, because a full address would have to trust the Host header. */
  public static Response redirect(String path) {
    return Response.status(Response.Status.SEE_OTHER).header(HttpHeaders.LOCATION, path).build();
  }

  private List<Link> tabs(Function<Tabs, List<Tabs.Tab>> offered) {
    return features.stream()
        .flatMap(feature -> offered.apply(feature).stream())
        .sorted(Comparator.comparing(Tabs.Tab::position))
        .map(Tabs.Tab::link)
        .toList();
  }

  private Frame frame(ClubRow club, Message title, List<Link> trail) {
    return new Frame(
        title,
        trail,
        List.of(),
        address(),
        url(),
        visitor(),
        head(club),
        club.visibility == Visibility.PUBLIC && !club.closed,
        false);
  }

  public Frame.Head head(ClubRow club) {
    LogHead head = LogHead.of(club.clubId);
    return new Frame.Head(
        club.clubId,
        head.seq,
        head.hash,
        club.closed,
        head.lentAt != null,
        club.visibility != Visibility.PRIVATE,
        alertsIn(club.clubId));
  }

  private List<Link> alertsIn(UUID club) {
    return viewer.may(Right.ORGANISE)
        ? alerts.stream().flatMap(each -> each.waitingIn(club).stream()).toList()
        : List.of();
  }

  private Frame.Visitor visitor() {
    return new Frame.Visitor(
        viewer.name(),
        cookies.csrfToken(),
        viewer.language(),
        viewer.may(Right.SCORE),
        viewer.may(Right.ORGANISE),
        viewer.may(Right.OWN),
        viewer.may(Right.ADMINISTER));
  }

  private String address() {
    String query = exchange.request().query();
    String asked =
        exchange
            .get(ADDRESS, exchange.normalizedPath() + (query == null ? "" : "?" + query))
            .replace("\\", "%5C");
    return Frame.without(Frame.without(asked, "lang"), "since");
  }

  public String url(String path) {
    return publicUrl.of(path);
  }

  private String url() {
    return publicUrl.of(address());
  }
}
