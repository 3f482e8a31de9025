package org.faanbook.hosting;

import io.quarkus.logging.Log;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.faanbook.access.PublicUrl;
import org.faanbook.app.ReadTransaction;
import org.faanbook.projection.Sql;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Keeps the address in links in step with the network, and notices when it changes. */
@ApplicationScoped
public class PhoneAddress {
  /** The warning lasts through the evening on which the laptop was moved. */
  private static final Duration WARNING_TIME = Duration.ofHours(12);

  private final PublicUrl publicUrl;
  private boolean started;
  private String chosen = "";
  private String lastUrl = "";
  private volatile @Nullable Change change;

  PhoneAddress(PublicUrl publicUrl) {
    this.publicUrl = publicUrl;
  }

  /** The address that links held before, and when it stopped being used. */
  record Change(String from, Instant at) {}

  /** Call this once the service listens, because the port is not known before then. */
  public synchronized void start() {
    if (publicUrl.followsNetwork()) {
      ReadTransaction.read(
              () ->
                  Sql.list(
                      "select chosen, url from phone_address",
                      row -> List.of(row.getString(1), row.getString(2))))
          .forEach(
              stored -> {
                chosen = stored.get(0);
                lastUrl = stored.get(1);
              });
      started = true;
      look();
    }
  }

  @Scheduled(every = "15s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
  synchronized void look() {
    if (!started) {
      return;
    }
    publicUrl.refresh(chosen);
    String url = publicUrl.of("/");
    // Wifi that drops and comes back with the same address has changed nothing.
    if (publicUrl.isLoopback() || url.equals(lastUrl)) {
      return;
    }
    if (!lastUrl.isEmpty()) {
      change = new Change(lastUrl, Instant.now());
      System.out.println("The address for phones has changed from " + lastUrl + " to " + url);
    }
    lastUrl = url;
    try {
      store();
    } catch (RuntimeException unwritten) {
      // A full disk must not stop a start. Only the next start's warning depends on this row.
      Log.warnf("The address for phones could not be stored: %s", unwritten.getMessage());
    }
  }

  /** An empty host means the default route's. */
  synchronized void choose(String host) {
    if (!host.isEmpty()
        && publicUrl.choices().stream().noneMatch(each -> each.host().equals(host))) {
      throw Fault.BAD_VALUE.at("host", "phones.not-ours");
    }
    chosen = host;
    store();
    look();
  }

  synchronized String chosen() {
    return chosen;
  }

  Optional<Change> recentChange() {
    return Optional.ofNullable(change)
        .filter(last -> last.at().plus(WARNING_TIME).isAfter(Instant.now()));
  }

  void dismissChange() {
    change = null;
  }

  private void store() {
    QuarkusTransaction.requiringNew()
        .run(
            () ->
                Sql.update(
                    "insert into phone_address (chosen, url) values (?, ?)"
                        + " on conflict (only_row) do update set chosen = excluded.chosen, url = excluded.url",
                    chosen,
                    lastUrl));
  }
}
