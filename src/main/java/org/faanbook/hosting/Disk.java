package org.faanbook.hosting;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** How much room there is on the disk that holds a folder. */
public record Disk(Path folder, long freeBytes, long totalBytes) {
  /** PostgreSQL extends its log by this much at a time, and stops if it cannot. */
  private static final long MIN_BYTES = 16L * 1024 * 1024;

  private static final long LOW_BYTES = 500L * 1024 * 1024;

  /** Returns nothing if the folder does not exist, or its disk gives no size. */
  public static Optional<Disk> of(Path folder) {
    File file = folder.toFile();
    return Optional.of(new Disk(folder, file.getUsableSpace(), file.getTotalSpace()))
        .filter(disk -> disk.totalBytes > 0);
  }

  public boolean isFull() {
    return freeBytes < MIN_BYTES;
  }

  public boolean isLow() {
    return freeBytes < LOW_BYTES;
  }
}
