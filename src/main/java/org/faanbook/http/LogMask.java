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
  private static final Pattern SECRET =
      Pattern.compile("(?<!\\p{XDigit})\\p{XDigit}{40}(?!\\p{XDigit})|(?<=password=)[^&\\s]+");

  private static final PatternFormatter FORMATTER = new PatternFormatter("%s");

  public static String over(String text) {
    return SECRET.matcher(text).replaceAll("[secret]");
  }

  @Override
  public boolean isLoggable(LogRecord entry) {
    if (entry instanceof ExtLogRecord line && line.getMessage() != null) {
      line.setMessage(over(FORMATTER.formatMessage(line)), ExtLogRecord.FormatStyle.NO_FORMAT);
    }
    return true;
  }
}
