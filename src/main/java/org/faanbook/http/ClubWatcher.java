package org.faanbook.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.faanbook.club.Visibility;

/** Looks up the latest {@link ClubNews} of the clubs whose pages are being followed. */
@ApplicationScoped
class ClubWatcher {
  private static final String QUERY =
      "select club_id, h.seq, c.visibility from log_head h join club c using (club_id) where club_id = any (?)";
  private static final String ANSWER = "faanbook.news";
  private static final int MAX_CLUBS = 1_000;

  private final Cache<UUID, ClubNews> known = Caffeine.newBuilder().maximumSize(MAX_CLUBS).build();
  private final DataSource database;
  private final BatchedLookup<UUID, ClubNews> lookup;

  ClubWatcher(DataSource database, DatabaseHealth health) {
    this.database = database;
    lookup = new BatchedLookup<>(this::read, health);
  }

  /** Asks once for each request, however many filters want to know. */
  CompletableFuture<ClubNews> newsOf(UUID club, RoutingContext exchange) {
    CompletableFuture<ClubNews> news = exchange.get(ANSWER);
    if (news == null) {
      boolean polling = UnchangedPages.since(exchange.request()).isPresent();
      news = lookup.of(club, polling).thenApply(Optional::orElseThrow);
      exchange.put(ANSWER, news);
    }
    return news;
  }

  @PreDestroy
  void stop() {
    lookup.close();
  }

  private Map<UUID, ClubNews> read(Set<UUID> clubs) throws SQLException {
    Map<UUID, ClubNews> news = new HashMap<>();
    try (Connection connection = database.getConnection();
        PreparedStatement query = connection.prepareStatement(QUERY)) {
      query.setArray(1, connection.createArrayOf("uuid", clubs.toArray()));
      try (ResultSet rows = query.executeQuery()) {
        while (rows.next()) {
          news.put(
              rows.getObject(1, UUID.class),
              ClubNews.first(rows.getLong(2), Visibility.valueOf(rows.getString(3))));
        }
      }
    }
    news.replaceAll(
        (club, head) -> known.get(club, unseen -> head).upTo(club, head.seq(), head.visibility()));
    known.putAll(news);
    return news;
  }
}
