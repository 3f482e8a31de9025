package org.faanbook.http;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.access.Caller;
import org.faanbook.access.Callers;
import org.faanbook.access.Credentials;
import org.faanbook.app.ReadTransaction;

/**
 * Says who holds a browser's cookies, without a transaction for each request. A caller is
 * remembered together with the rows that their rights came from, and those rows are read again each
 * time, so a revoked link or a lost role counts at once.
 */
@ApplicationScoped
class KnownCallers {
  private static final String QUERY =
      """
      select k.hash, concat(k.kind, k.player_id, p.erased, p.withdrawn, p.merged_into, a.administrator,
        (select string_agg(concat(m.club_id, m.role), '' order by m.club_id) from membership m
          where k.kind = 'LOGIN' and m.person_id = k.person_id))
      from access_key k left join person a on a.id = k.person_id left join player p on p.id = k.player_id
      where k.hash = any (?) and (k.expires_at is null or k.expires_at > now())""";
  private static final int MAX_CALLERS = 10_000;
  private static final Duration MAX_AGE = Duration.ofMinutes(10);

  private final ExecutorService identifier = Executors.newSingleThreadExecutor();
  private final AsyncCache<Proof, Caller> callers =
      Caffeine.newBuilder().maximumSize(MAX_CALLERS).expireAfterWrite(MAX_AGE).buildAsync();
  private final DataSource database;
  private final BatchedLookup<String, String> lookup;

  /** Some credentials, and what the database said of each one that it knows. */
  private record Proof(Credentials credentials, List<String> rows) {}

  KnownCallers(DataSource database, DatabaseHealth health) {
    this.database = database;
    lookup = new BatchedLookup<>(this::read, health);
  }

  CompletableFuture<Caller> holding(Credentials credentials, boolean polling) {
    List<CompletableFuture<Optional<String>>> rows =
        Stream.concat(Stream.of(credentials.login()), credentials.links().stream())
            .filter(secret -> !secret.isEmpty())
            .map(secret -> lookup.of(DigestUtils.sha256Hex(secret), polling))
            .toList();
    return CompletableFuture.allOf(rows.toArray(CompletableFuture<?>[]::new))
        .thenCompose(
            read ->
                identify(
                    new Proof(
                        credentials, rows.stream().map(row -> row.join().orElse("")).toList())));
  }

  @PreDestroy
  void stop() {
    lookup.close();
    identifier.shutdownNow();
  }

  private CompletableFuture<Caller> identify(Proof proof) {
    if (proof.rows().stream().allMatch(String::isEmpty)) {
      return CompletableFuture.completedFuture(Caller.NOBODY);
    }
    return callers.get(
        proof,
        (unknown, executor) ->
            CompletableFuture.supplyAsync(
                () -> ReadTransaction.read(() -> Callers.holding(proof.credentials())),
                identifier));
  }

  private Map<String, String> read(Set<String> hashes) throws SQLException {
    Map<String, String> found = new HashMap<>();
    try (Connection connection = database.getConnection();
        PreparedStatement query = connection.prepareStatement(QUERY)) {
      query.setArray(1, connection.createArrayOf("text", hashes.toArray()));
      try (ResultSet rows = query.executeQuery()) {
        while (rows.next()) {
          found.put(rows.getString(1), rows.getString(2));
        }
      }
    }
    return found;
  }
}
