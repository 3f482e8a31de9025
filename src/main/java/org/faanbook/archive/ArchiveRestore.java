package org.faanbook.archive;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.logging.Log;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Objects;
import java.util.UUID;
import org.faanbook.journal.Journal;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.Rebuild;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/** Puts an archive's club on this server, with its ids and its hashes, or brings it up to date. */
public final class ArchiveRestore {
  public static final long MAX_BYTES = 16L * 1024 * 1024 * 1024;

  private static final String DUPLICATE_KEY = "23505";

  private final Path file;
  private final Line.Opening opening;

  /** Checks the whole file, before anything is locked or written. */
  public ArchiveRestore(Path file) throws IOException {
    this.file = file;
    try (InputStream input = Files.newInputStream(file)) {
      opening = ArchiveReader.read(input, new ArchiveReader.Contents() {});
    }
  }

  /** The club that the archive holds. */
  UUID club() {
    return opening.club();
  }

  /** Returns the club's id. The caller's transaction makes it all or nothing. */
  public UUID restore() {
    replaying(
        () -> {
          Journal.begin(club());
          LogLoader loader = new LogLoader(club());
          read(loader);
          loader.flush();
          rebuild();
        });
    return club();
  }

  /**
   * Adds the events that this server lacks, ends a loan, and returns how many events were added. It
   * refuses an archive whose log does not continue the one that the caller has locked.
   */
  long update(Journal journal) {
    long known = journal.head().seq;
    replaying(
        () -> {
          LogContinuation continuation = new LogContinuation(opening, known);
          read(continuation);
          boolean erased = continuation.finish();
          journal.head().lentAt = null;
          if (erased || opening.events() > known) {
            rebuild();
          }
        });
    return opening.events() - known;
  }

  private void read(ArchiveReader.Contents contents) {
    try (InputStream input = Files.newInputStream(file)) {
      ArchiveReader.read(input, contents);
    } catch (IOException lost) {
      throw new UncheckedIOException(lost);
    }
  }

  private void rebuild() {
    LogHead head = LogHead.of(club());
    head.seq = opening.events();
    head.hash = opening.head();
    Journal.flush();
    Rebuild.of(club(), (logged, event) -> {});
    Panache.flush();
  }

  private static void replaying(Runnable work) {
    try {
      work.run();
    } catch (Refusal refusal) {
      throw refusal.fault() == Fault.BROKEN_LOG ? ArchiveReader.broken(refusal.reason()) : refusal;
    } catch (RuntimeException failure) {
      throw explain(failure);
    }
  }

  /**
   * Turns a failed replay into a refusal. Anyone can compute the hashes, so a file that passes its
   * checks may still hold an impossible history.
   */
  private static RuntimeException explain(RuntimeException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException sql) {
        String state = Objects.toString(sql.getSQLState(), "");
        if (state.equals(DUPLICATE_KEY)) {
          return Fault.ALREADY_EXISTS.because("archive.exists");
        } else if (!state.matches("2[23]...")) {
          // Only SQL states 22 and 23 are caused by the data. Any other is a failure of the
          // database.
          return failure;
        }
      }
    }
    Log.warnf("An archive could not be replayed: %s", failure.getClass().getName());
    return Fault.BAD_ARCHIVE.because("archive.senseless");
  }
}
