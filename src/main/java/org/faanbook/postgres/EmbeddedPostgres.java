package org.faanbook.postgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A PostgreSQL server that Faanbook starts and stops itself. It syncs every commit to disk, listens
 * on loopback only, and requires a password.
 */
public final class EmbeddedPostgres implements AutoCloseable {
  public static final String USER = "faanbook";

  private static final String DATABASE = "postgres";
  private static final String LOOPBACK = "127.0.0.1";
  private static final Duration OLD_WORKERS_TIMEOUT = Duration.ofSeconds(60);
  private static final String SETTINGS =
      "-c listen_addresses="
          + LOOPBACK
          + " -c unix_socket_directories= -c fsync=on"
          + " -c synchronous_commit=on -c full_page_writes=on -c log_checkpoints=off"
          // Errors are logged tersely, because their details quote rows, which hold people's names.
          + " -c log_error_verbosity=terse";

  /**
   * The folders that this process has locked. They are tracked here because opening and closing a
   * second channel to a lock file would release the lock.
   */
  private static final Set<Path> LOCKED_FOLDERS = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final Path cluster;
  private final FileChannel lock;
  private final Programs programs;
  private final ServerAccount account;
  private final int port;
  private @Nullable Watchdog watchdog;
  private boolean closed;

  private EmbeddedPostgres(Path folder, String programSetting, FileChannel lock)
      throws IOException {
    this.folder = folder;
    this.lock = lock;
    cluster = folder.resolve("cluster");
    programs = Programs.choose(programSetting, majorVersionOf(cluster), folder);
    account = ServerAccount.forCluster(cluster);
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
  }

  /**
   * Starts the server for a data folder, creating the folder and the database if they are missing.
   *
   * @param programSetting a folder of PostgreSQL's programs, {@link Programs#BUNDLED}, {@link
   *     Programs#INSTALLED}, or empty to choose automatically
   */
  public static EmbeddedPostgres start(Path dataFolder, String programSetting) {
    try {
      Path folder =
          CodePage.usableName(Files.createDirectories(dataFolder.toAbsolutePath()).toRealPath());
      if (folder.toString().matches("(?s).*[\"$`].*")) {
        // pg_ctl passes the path to a shell, where these characters are special.
        throw new CannotStart("The data folder's path may not hold \", $ or `: " + folder);
      }
      FileChannel lock = lock(folder);
      boolean started = false;
      try {
        EmbeddedPostgres postgres = new EmbeddedPostgres(folder, programSetting, lock);
        if (!Files.exists(postgres.cluster)) {
          postgres.create();
        }
        postgres.launch(postgres.cluster);
        started = true;
        return postgres;
      } finally {
        if (!started) {
          unlock(folder, lock);
        }
      }
    } catch (IOException unusable) {
      throw new CannotStart(
          "Cannot use the data folder "
              + dataFolder
              + ". Set FAANBOOK_DATA_DIR to one that you may write to.",
          unusable);
    }
  }

  /** The JDBC URL of the server that another process is running on a data folder, if any. */
  public static Optional<String> runningIn(Path dataFolder) throws IOException {
    Path cluster = dataFolder.toRealPath().resolve("cluster");
    return PidFile.serverLives(cluster)
        ? Optional.of(jdbcUrl(PidFile.port(cluster), DATABASE))
        : Optional.empty();
  }

  public String jdbcUrl() {
    return jdbcUrl(port, DATABASE);
  }

  private static String jdbcUrl(int port, String database) {
    return "jdbc:postgresql://" + LOOPBACK + ":" + port + "/" + database;
  }

  public String password() {
    return passwordOf(folder);
  }

  public static String passwordOf(Path folder) {
    try {
      return Files.readString(passwordFile(folder)).strip();
    } catch (IOException lost) {
      throw new CannotStart("Cannot read the database's password in " + passwordFile(folder), lost);
    }
  }

  public Programs programs() {
    return programs;
  }

  /** From now on a server that dies is started again, on the same port. */
  public synchronized void keepAlive(Consumer<String> report) {
    watchdog = new Watchdog(this::restartIfDead, report);
  }

  private synchronized boolean restartIfDead() throws IOException {
    if (closed || PidFile.serverLives(cluster)) {
      return false;
    }
    launch(cluster);
    return true;
  }

  /** Stops the server. The data stays. */
  @Override
  public synchronized void close() throws IOException {
    closed = true;
    if (watchdog != null) {
      watchdog.close();
    }

    try {
      stopServer(cluster);
    } finally {
      unlock(folder, lock);
    }
  }

  private static FileChannel lock(Path folder) throws IOException {
    if (!LOCKED_FOLDERS.contains(folder)) {
      FileChannel lock =
          FileChannel.open(
              folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() != null) {
        LOCKED_FOLDERS.add(folder);
        return lock;
      }
      lock.close();
    }
    throw new CannotStart.InUse(folder);
  }

  private static void unlock(Path folder, FileChannel lock) throws IOException {
    lock.close();
    LOCKED_FOLDERS.remove(folder);
  }

  private static OptionalInt majorVersionOf(Path cluster) throws IOException {
    if (!Files.exists(cluster)) {
      return OptionalInt.empty();
    }
    String major = Files.readString(cluster.resolve("PG_VERSION")).strip();
    if (!major.matches("\\d{1,3}")) {
      throw new CannotStart(
          cluster.resolve("PG_VERSION") + " is damaged: it should hold a major version.");
    }
    return OptionalInt.of(Integer.parseInt(major));
  }

  private void launch(Path data) throws IOException {
    Path log = folder.resolve("postgres.log");
    if (!Files.exists(log)) {
      Folders.writeSecret(log, "");
    }
    account.takeOwnership(log);
    account.takeOwnership(data);
    Instant deadline = Instant.now().plus(OLD_WORKERS_TIMEOUT);
    while (true) {
      // We hold the folder's lock, so a live server was left behind by a Faanbook that was killed.
      stopServer(data);
      Files.deleteIfExists(PidFile.of(data));
      long before = Files.size(log);
      CommandResult start =
          pgCtl(data, "start", "-l", log.toString(), "-o", SETTINGS + " -p " + port);
      if (start.succeeded()) {
        return;
      }
      String logged = Folders.tail(log, before);
      // The workers of a killed server hold its shared memory until their statements end, so that
      // error is retried until the deadline.
      if (!logged.contains("pre-existing shared memory block") || Instant.now().isAfter(deadline)) {
        throw new CannotStart(
            "PostgreSQL did not start.\n"
                + start.failure()
                + "\nThe end of "
                + log
                + ":\n"
                + logged);
      }
    }
  }

  /**
   * Creates the database under a temporary name and then renames it, so that an interrupted first
   * start leaves nothing half done.
   */
  private void create() throws IOException {
    byte[] secret = new byte[24];
    new SecureRandom().nextBytes(secret);
    Folders.writeSecret(passwordFile(folder), HexFormat.of().formatHex(secret));
    Path draft = Folders.fresh(folder.resolve("cluster.new"));
    account.takeOwnership(passwordFile(folder));
    account.takeOwnership(draft);
    // initdb puts its own path into SQL, which a UTF-8 database refuses if the path is in Big5.
    boolean plainPaths = CodePage.isAscii(draft) && CodePage.isAscii(programs.folder());
    CommandResult init =
        account.run(
            List.of(
                programs.path("initdb"),
                "--pgdata=" + draft,
                "--username=" + USER,
                "--pwfile=" + passwordFile(folder),
                "--auth=scram-sha-256",
                "--encoding=" + (plainPaths ? "UTF8" : "SQL_ASCII"),
                // Only the C locale sorts the same in every build, so indexes survive an upgrade.
                "--locale=C",
                "--data-checksums"));
    if (!init.succeeded()) {
      throw new CannotStart("PostgreSQL could not set up " + folder + ".\n" + init.failure());
    }
    if (!plainPaths) {
      recreateInUtf8(draft);
    }
    Files.move(draft, cluster, StandardCopyOption.ATOMIC_MOVE);
  }

  private void recreateInUtf8(Path draft) throws IOException {
    launch(draft);
    try (Connection connection =
            DriverManager.getConnection(jdbcUrl(port, "template1"), USER, password());
        Statement sql = connection.createStatement()) {
      sql.execute("drop database " + DATABASE);
      sql.execute("create database " + DATABASE + " encoding 'UTF8' template template0");
    } catch (SQLException failure) {
      throw new CannotStart("PostgreSQL could not set up " + folder + ".", failure);
    } finally {
      stopServer(draft);
    }
  }

  private void stopServer(Path data) throws IOException {
    if (PidFile.serverLives(data)) {
      CommandResult stop = pgCtl(data, "stop", "-m", "fast");
      if (!stop.succeeded() && PidFile.serverLives(data)) {
        throw new CannotStart("The PostgreSQL in " + data + " would not stop.\n" + stop.failure());
      }
    }
  }

  private CommandResult pgCtl(Path data, String... arguments) {
    List<String> command =
        new ArrayList<>(List.of(programs.path("pg_ctl"), "-D", data.toString(), "-w", "-t", "300"));
    Collections.addAll(command, arguments);
    return account.run(command);
  }

  private static Path passwordFile(Path folder) {
    return folder.resolve("password");
  }
}
