package org.faanbook.imports;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.faanbook.text.Fault;

/**
 * The right to hold a sheet in memory. Large sheets take turns, so that the heap need hold only
 * one. Small ones have a queue of their own, and never wait for a large one.
 */
final class ImportPermit implements AutoCloseable {
  private static final int MAX_SMALL_TEXT_BYTES = 256 * 1024;

  /** A workbook's XML is about ten times as long as the same cells in a text file. */
  private static final int MAX_SMALL_UNPACKED_BYTES = 10 * MAX_SMALL_TEXT_BYTES;

  private static final int TIMEOUT_MINUTES = 10;
  private static final Semaphore LARGE = new Semaphore(1, true);
  private static final Semaphore SMALL = new Semaphore(2, true);

  private final Semaphore queue;

  private ImportPermit(Semaphore queue) {
    this.queue = queue;
  }

  static ImportPermit take(Path file) throws IOException {
    Semaphore queue = isSmall(file) ? SMALL : LARGE;
    try {
      if (queue.tryAcquire(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
        return new ImportPermit(queue);
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
    throw Fault.UNAVAILABLE.because("request.unavailable");
  }

  private static boolean isSmall(Path file) throws IOException {
    if (Files.size(file) > MAX_SMALL_TEXT_BYTES) {
      return false;
    }
    try (ZipFile workbook = new ZipFile(file.toFile())) {
      return workbook.stream().mapToLong(ZipEntry::getSize).sum() <= MAX_SMALL_UNPACKED_BYTES;
    } catch (IOException noWorkbook) {
      return true;
    }
  }

  @Override
  public void close() {
    queue.release();
  }
}
