package org.faanbook.http;

import io.quarkus.arc.All;
import io.quarkus.logging.Log;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.faanbook.access.Allow;
import org.faanbook.access.Cookies;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.ApiJson;
import org.faanbook.api.Problem;
import org.faanbook.api.RequestReader;
import org.faanbook.projection.NotFound;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Answers whatever went wrong: with a problem under {@code /api}, and with a page elsewhere. */
class ErrorResponses {

  private final Viewer viewer;
  private final PageRenderer pages;
  private final DatabaseHealth database;
  private final DiskHealth disk;
  private final RoutingContext exchange;
  private final Routes routes;
  private final List<Problem.Extender> extenders;

  ErrorResponses(
      Viewer viewer,
      PageRenderer pages,
      DatabaseHealth database,
      DiskHealth disk,
      RoutingContext exchange,
      Routes routes,
      @All List<Problem.Extender> extenders) {
    this.extenders = extenders;
    this.database = database;
    this.disk = disk;
    this.exchange = exchange;
    this.routes = routes;
    this.viewer = viewer;
    this.pages = pages;
  }

  /**
   * This runs before AuthorizationFilter, which asks the database about everything but scoring and
   * seating plans.
   */
  @ServerRequestFilter(priority = Priorities.AUTHENTICATION)
  void refuseWhileAway(ContainerRequestContext request, ResourceInfo route) {
    if (database.isAway()) {
      Allow allow = route.getResourceMethod().getAnnotation(Allow.class);
      if (allow == null || allow.value() != Right.ANYONE || request.getMethod().equals("GET")) {
        throw unavailable(disk.isEmbeddedDiskFull());
      }
    }
  }

  @ServerExceptionMapper(NotFoundException.class)
  Response notFound(UriInfo uri) {
    return answer(NotFound.error(), uri);
  }

  @ServerExceptionMapper
  Response failed(Exception failure, UriInfo uri) {
    try {
      return answer(explain(failure), uri);
    } catch (RuntimeException second) {
      // Some answers show the game as it stands, and the database can go away at just that moment.
      return answer(explain(second), uri);
    }
  }

  private Refusal explain(Exception failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    if (failure instanceof WebApplicationException unrouted) {
      return unrouted(unrouted.getResponse().getStatus());
    }
    Optional<SQLException> passing = passingCause(failure);
    if (passing.isPresent()) {
      boolean full = disk.explains(passing.get());
      Log.warnf(
          "The database is %s: %s",
          full ? "out of disk space" : "busy or away", passing.get().getMessage());
      database.suspect();
      return unavailable(full);
    }
    // A reader who has gone away is no fault of ours.
    if (!isBrokenDownload(failure)) {
      Log.error("A request failed", failure);
    }
    // With no room at all, PostgreSQL turns a new connection down as an internal error.
    return disk.isEmbeddedDiskFull()
        ? unavailable(true)
        : Fault.INTERNAL_ERROR.because("request.failed");
  }

  private static Refusal unavailable(boolean diskFull) {
    return diskFull
        ? Fault.DISK_FULL.because("hosting.disk-full")
        : Fault.UNAVAILABLE.because("request.unavailable");
  }

  private boolean isBrokenDownload(Exception failure) {
    return exchange.response().headWritten()
        && (failure instanceof IOException || failure instanceof UncheckedIOException);
  }

  private static Refusal unrouted(int status) {
    return switch (status) {
      case 404 -> NotFound.error();
      case 405 -> Fault.METHOD_NOT_ALLOWED.because("request.wrong-method");
      case 406 -> Fault.NOT_ACCEPTABLE.at(HttpHeaders.ACCEPT, "request.not-acceptable");
      case 413 -> RequestReader.tooLarge();
      case 415 -> Fault.UNSUPPORTED_MEDIA_TYPE.at(HttpHeaders.CONTENT_TYPE, "request.send-json");
      default -> Fault.UNREADABLE.because("request.unreadable");
    };
  }

  /**
   * A lost connection, a shutdown, a full disk, or a lock or connection that did not come free in
   * time.
   */
  private static Optional<SQLException> passingCause(Throwable failure) {
    if (failure instanceof SQLException sql
        && (sql.getSQLState() == null || sql.getSQLState().matches("(08|40|53|57)...|55P03"))) {
      return Optional.of(sql);
    }
    // A commit that fails carries its reason as a suppressed exception.
    return Stream.concat(Stream.ofNullable(failure.getCause()), Stream.of(failure.getSuppressed()))
        .flatMap(cause -> passingCause(cause).stream())
        .findFirst();
  }

  /** A page's script sends the CSRF header, and shows the detail to whoever uses the page. */
  private Problem problem(Refusal refusal) {
    Problem problem = Problem.of(refusal, viewer.locale(), extenders);
    return exchange.request().getHeader(Cookies.CSRF_HEADER) == null
        ? problem
        : problem.withDetail(refusal.reason().onPage(viewer.locale()));
  }

  private Response answer(Refusal refusal, UriInfo uri) {
    boolean api = uri.getPath().startsWith("/api/");
    if (!api && refusal.fault() == Fault.UNAUTHENTICATED) {
      return pages.toSignIn();
    }
    Response.ResponseBuilder response = Response.status(refusal.fault().status());
    if (refusal.fault() == Fault.UNAUTHENTICATED) {
      response.header(HttpHeaders.WWW_AUTHENTICATE, AuthorizationFilter.BEARER);
    } else if (refusal.fault() == Fault.METHOD_NOT_ALLOWED) {
      response.header(HttpHeaders.ALLOW, routes.allowedAt(exchange.normalizedPath()));
    } else if (refusal.fault().status() == Fault.UNAVAILABLE.status()) {
      response.header(HttpHeaders.RETRY_AFTER, EarlyRefusal.RETRY_AFTER_SECONDS);
    }
    return api
        ? response.type(Problem.MEDIA_TYPE).entity(ApiJson.write(problem(refusal))).build()
        : response.type(PageRenderer.HTML).entity(pages.refused(refusal)).build();
  }
}
