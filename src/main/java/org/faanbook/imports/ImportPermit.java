package org.faanbook.imports;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.faanbook.text.Fault;

/** The right to hold a sheet in memory. Imports take turns, so that the heap need hold only one. */
public final class ImportPermit implements AutoCloseable {
  private static final Semaphore FREE = new Semaphore(1, true);
  private static final int SECONDS_TO_WAIT = 30;

  private ImportPermit() {}

  static ImportPermit take() {
    try {
      if (FREE.tryAcquire(SECONDS_TO_WAIT, TimeUnit.SECONDS)) {
        return new ImportPermit();
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
    throw Fault.UNAVAILABLE.because("request.unavailable");
  }

  @Override
  public void close() {
    FREE.release();
  }
}
