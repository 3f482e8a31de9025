package org.faanbook.clubs.web;

import static java.util.Objects.requireNonNull;

import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Cookies;
import org.faanbook.app.PagePath;
import org.faanbook.text.Message;
import org.faanbook.web.PageRenderer;
import org.jspecify.annotations.Nullable;

/** Where the links that are handed to players and tables lead. Opening one uses nothing up. */
public final class HandedLinks {
  /** The browser keeps what a code led to, so that the code opens again with no network. */
  public static final String KEEP_FOR_THE_NIGHT = "private, max-age=43200";

  private HandedLinks() {}

  /** Returns nothing for a key of any other kind. */
  static Optional<Response> follow(AccessKey key, String secret, Cookies cookies) {
    return switch (key.kind) {
      case SCORER_LINK -> {
        cookies.keepLink(Cookies.Links.SCORER, secret);
        yield keptRedirect(PagePath.game(requireNonNull(key.gameId)) + "/table");
      }
      case TABLE_LINK -> {
        cookies.keepLink(Cookies.Links.TABLE, secret);
        yield keptRedirect("/table/" + secret);
      }
      case MEMBER_LINK -> {
        cookies.keepLink(Cookies.Links.MEMBER, secret);
        yield redirect(PagePath.myPage(key.club()));
      }
      case JOINING_LINK -> redirect("/join/" + secret);
      case STATEMENT_LINK -> redirect(PagePath.linkedStatement(secret));
      default -> Optional.empty();
    };
  }

  /** Players have no account, so the sign-in page tells those who land on it what to do instead. */
  static @Nullable Message adviceFor(String path) {
    if (path.matches("/games/[^/]+/table.*|/clubs/[^/]+/tables/.*")) {
      return Message.of("access.scan-again");
    }
    return path.matches("/clubs/[^/]+/me([/?].*)?") ? Message.of("access.member-unknown") : null;
  }

  private static Optional<Response> redirect(String path) {
    return Optional.of(PageRenderer.redirect(path));
  }

  private static Optional<Response> keptRedirect(String path) {
    return redirect(path)
        .map(
            response ->
                Response.fromResponse(response)
                    .header(HttpHeaders.CACHE_CONTROL, KEEP_FOR_THE_NIGHT)
                    .build());
  }
}
