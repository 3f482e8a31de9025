package org.faanbook.app;

import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.journal.StoredJson;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * An opaque string for the facts that a preview was worked out from. The write that acts on the
 * preview sends it back, and is refused if those facts have changed.
 */
public final class Basis {
  private static final int LENGTH = 32;

  private Basis() {}

  /**
   * The facts are records, lists and plain values in a fixed order. Leave out whatever does not
   * affect the preview, so that unrelated events do not make it stale.
   */
  public static String of(@Nullable Object... facts) {
    return DigestUtils.sha256Hex(StoredJson.write(facts)).substring(0, LENGTH);
  }

  /** Call this under the club's lock. A request without a basis is not checked. */
  public static void require(@Nullable String sent, Supplier<String> current) {
    if (sent != null && !sent.equals(current.get())) {
      throw stale();
    }
  }

  public static Refusal stale() {
    return Fault.STALE_PREVIEW.at("basis", "request.stale-preview");
  }
}
