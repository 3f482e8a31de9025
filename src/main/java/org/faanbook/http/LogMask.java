package org.faanbook.http;

import io.quarkus.logging.LoggingFilter;
import java.util.logging.Filter;
import java.util.logging.LogRecord;
import java.util.regex.Pattern;
import org.jboss.logmanager.ExtLogRecord;
import org.jboss.logmanager.formatters.PatternFormatter;

/**
 * Masks secrets in the server's log, because libraries quote addresses in their messages, and a
 * link or a JDBC URL may hold a secret.
 */
@LoggingFilter(name = "mask-secrets")
public final class LogMask implements Filter {
  /**
   * A secret is 40 or more hex digits. Percent-encoding, however often it is applied, adds only hex
   * digits and percent signs. Shorter runs are masked too, because a link that was cut short gives
   * most of its secret away.
   */
  private static final Pattern SECRET =
      Pattern.compile("[\\p{XDigit}%]{20,}|(?<=password=)[^&\\s]+");

  private static final PatternFormatter FORMATTER = new PatternFormatter("%s%e");

  public static String over(String text) {
    return SECRET.matcher(text).replaceAll("[secret]");
  }

  @Override
  public boolean isLoggable(LogRecord entry) {
    if (entry instanceof ExtLogRecord line) {
      // The stack trace becomes part of the message, because an exception may quote an address too.
      line.setMessage(over(FORMATTER.format(line)), ExtLogRecord.FormatStyle.NO_FORMAT);
      line.setThrown(null);
    }
    return true;
  }
}
