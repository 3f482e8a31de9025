package org.faanbook.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.logging.Level;
import org.faanbook.access.AccessKey;
import org.jboss.logmanager.ExtLogRecord;
import org.jboss.logmanager.formatters.PatternFormatter;
import org.junit.jupiter.api.Test;

class LogMaskTest {
  private static final String SECRET = AccessKey.newSecret();

  @Test
  void aSecretIsMaskedHoweverItIsEncoded() {
    String spelledOut = HexFormat.of().withPrefix("%").formatHex(SECRET.getBytes(UTF_8));
    for (String secret :
        List.of(
            SECRET,
            SECRET.substring(0, 35),
            "%2F" + SECRET + "%3F",
            "%252F" + SECRET,
            spelledOut,
            URLEncoder.encode(spelledOut, UTF_8),
            spelledOut.repeat(250))) {
      assertThat(LogMask.over("GET /sign-in?next=/link" + secret + " HTTP/1.1"))
          .isEqualTo("GET /sign-in?next=/link[secret] HTTP/1.1");
    }
  }

  @Test
  void anIdStaysReadable() {
    String line = "Club " + UUID.randomUUID() + " stays closed at 40%";
    assertThat(LogMask.over(line)).isEqualTo(line);
  }

  @Test
  void aSecretInAnExceptionIsMaskedAndTheTraceIsKept() {
    ExtLogRecord entry = new ExtLogRecord(Level.SEVERE, "A request failed", "test");
    entry.setThrown(new IllegalStateException(new IllegalArgumentException("/link/" + SECRET)));
    new LogMask().isLoggable(entry);
    assertThat(new PatternFormatter("%s%e%n").format(entry))
        .contains("A request failed", "/link/[secret]", "LogMaskTest.java")
        .doesNotContain(SECRET);
  }
}
