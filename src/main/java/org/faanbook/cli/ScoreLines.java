package org.faanbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import org.faanbook.api.ApiJson;
import org.faanbook.api.Problem;
import org.faanbook.api.RequestReader;
import org.faanbook.play.api.ScoreRequest;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** {@code faanbook score}: one answer or problem for each line, in UTF-8 whatever the locale. */
final class ScoreLines {
  private ScoreLines() {}

  static void run(InputStream input, OutputStream output) throws IOException {
    InputStream requests = new BufferedInputStream(input);
    for (byte[] line = readLine(requests); line != null; line = readLine(requests)) {
      if (line.length > RequestReader.MAX_BYTES || !new String(line, UTF_8).isBlank()) {
        output.write((ApiJson.write(answer(line)) + "\n").getBytes(UTF_8));
        // The sender may be waiting for this answer before it asks again.
        output.flush();
      }
    }
  }

  private static Object answer(byte[] line) {
    try {
      return RequestReader.read(line, ScoreRequest.class).answer();
    } catch (Refusal refusal) {
      return Problem.of(refusal, Locale.ENGLISH);
    }
  }

  /** Keeps only enough of an overlong line to refuse it. */
  private static byte @Nullable [] readLine(InputStream input) throws IOException {
    int next = input.read();
    if (next < 0) {
      return null;
    }
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    while (next >= 0 && next != '\n') {
      if (line.size() <= RequestReader.MAX_BYTES) {
        line.write(next);
      }
      next = input.read();
    }
    return line.toByteArray();
  }
}
