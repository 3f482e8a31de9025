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
import org.faanbook.projection.Rebuild;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/** Puts an archive's club on this server, with its ids and its hashes. */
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

  /** Returns the club's id. The caller's transaction makes it all or nothing. */
  public UUID restore() {
    try (InputStream input = Files.newInputStream(file)) {
      LogLoader loader = new LogLoader(opening);
      ArchiveReader.read(input, loader);
      loader.flush();
      Rebuild.of(opening.club(), (logged, event) -> {});
      Panache.flush();
      return opening.club();
    } catch (IOException lost) {
      throw new UncheckedIOException(lost);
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
