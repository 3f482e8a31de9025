package org.faanbook.backup;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.apache.commons.io.output.ProxyOutputStream;
import org.faanbook.text.Fault;

/** Writes a backup so that a file under its final name is always whole, on disk and checked. */
public final class BackupWriter {
  static final String UNFINISHED = ".partial";

  private static final int BUFFER_BYTES = 64 * 1024;

  /**
   * The database may share the disk, and stops if it cannot extend its log. A backup therefore
   * leaves this much free, or a twentieth of a small disk.
   */
  private static final long RESERVE_BYTES = 64L * 1024 * 1024;

  private BackupWriter() {}

  /** Only the file's owner can read it. If anything fails, nothing is left behind. */
  public static BackupCheck write(Connection database, Path file, Consumer<Backup.Copy> progress)
      throws SQLException, IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    Path partial = Files.createTempFile(folder, file.getFileName() + ".", UNFINISHED);
    // Ctrl-C skips the finally block.
    partial.toFile().deleteOnExit();
    try {
      try (OutputStream output =
          new BufferedOutputStream(new SparingStream(partial), BUFFER_BYTES)) {
        Backup.write(database, output, progress);
      }
      try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      BackupCheck check = BackupCheck.of(partial);
      Files.move(partial, file);
      return check;
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** A file that refuses to grow into the disk's reserve. */
  private static final class SparingStream extends ProxyOutputStream {
    private final FileStore disk;

    SparingStream(Path file) throws IOException {
      super(Files.newOutputStream(file));
      disk = Files.getFileStore(file);
    }

    @Override
    protected void beforeWrite(int bytes) throws IOException {
      long total = disk.getTotalSpace();
      // Some network disks give no size.
      if (total > 0 && disk.getUsableSpace() - bytes < Math.min(RESERVE_BYTES, total / 20)) {
        throw Fault.DISK_FULL.because("backups.no-room");
      }
    }
  }
}
