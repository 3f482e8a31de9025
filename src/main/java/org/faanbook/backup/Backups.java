package org.faanbook.backup;

import io.quarkus.logging.Log;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.faanbook.projection.NotFound;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Takes a backup every day and on request, and remembers whether the last one failed. */
@ApplicationScoped
public class Backups {
  private final BackupSettings settings;
  private volatile @Nullable Failure failure;

  Backups(BackupSettings settings) {
    this.settings = settings;
  }

  /** A backup that could not be taken, or that holds a broken log. */
  public record Failure(Instant at, Message reason) {}

  /** Newest first. A folder that cannot be read has none, and counts as a failure. */
  public List<KeptBackup> list() {
    try {
      return settings.backupFolder().isPresent() ? folder().list() : List.of();
    } catch (IOException unreadable) {
      failure = new Failure(Instant.now(), explain(unreadable, folder()).reason());
      return List.of();
    }
  }

  /** The name is looked up in the list, so that it cannot lead out of the folder. */
  public Path file(String name) {
    if (list().stream().noneMatch(backup -> backup.file().equals(name))) {
      throw NotFound.error();
    }
    return folder().path().resolve(name);
  }

  /** This node's last failure, unless any node has taken a backup since. */
  public Optional<Failure> failure() {
    return Optional.ofNullable(failure)
        .filter(
            last ->
                list().stream()
                    .map(KeptBackup::takenAt)
                    .noneMatch(at -> at.isAfter(last.at()) && at.isBefore(Instant.now())));
  }

  public KeptBackup takeNow() {
    return take(true).orElseThrow();
  }

  /**
   * Runs at the start and then every few minutes, and not at a set hour, when a laptop would be
   * asleep. A failed backup is thus tried again too.
   */
  @Scheduled(every = "5m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
  void takeIfOverdue() {
    try {
      if (settings.backupFolder().isPresent()) {
        take(false);
      }
    } catch (Refusal refusal) {
      Log.errorf("The daily backup failed. %s", refusal.getMessage());
    }
  }

  private synchronized Optional<KeptBackup> take(boolean asked) {
    BackupFolder folder = folder();
    try (Connection database = settings.connect()) {
      BackupFolder.lock(database);
      // Backing up an empty installation would delay the first useful backup by a day.
      if (!asked && !(folder.isOverdue(Instant.now()) && new Schema(database).isUsed())) {
        return Optional.empty();
      }
      BackupFolder.Taken taken = folder.take(database, Instant.now(), null);
      taken.broken().ifPresent(reason -> Log.error(reason.inEnglish()));
      failure =
          taken.broken().map(reason -> new Failure(taken.backup().takenAt(), reason)).orElse(null);
      return Optional.of(taken.backup());
    } catch (IOException | SQLException | Refusal cause) {
      Refusal refusal = explain(cause, folder);
      failure = new Failure(Instant.now(), refusal.reason());
      throw refusal;
    }
  }

  private BackupFolder folder() {
    return new BackupFolder(
        settings
            .backupFolder()
            .orElseThrow(() -> Fault.NO_BACKUP_FOLDER.because("backups.no-folder")));
  }

  static Refusal explain(Exception cause, BackupFolder folder) {
    if (cause instanceof Refusal refusal) {
      return refusal;
    }
    File disk = folder.path().toFile();
    // A full disk may also show as a database that takes no new connections.
    if (disk.getTotalSpace() > 0 && disk.getUsableSpace() == 0) {
      return Fault.DISK_FULL.because("backups.no-room");
    }
    if (cause instanceof SQLException) {
      return Fault.UNAVAILABLE.because("backups.no-database", String.valueOf(cause.getMessage()));
    }
    // These two exceptions give only the file's name as their message, so it is not shown.
    return cause instanceof AccessDeniedException || cause instanceof FileAlreadyExistsException
        ? Fault.UNAVAILABLE.because("backups.not-writable", folder.path().toString())
        : Fault.UNAVAILABLE.because(
            "backups.not-written", folder.path().toString(), String.valueOf(cause.getMessage()));
  }
}
