package org.faanbook.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.text.Fault;

/**
 * Splits a stream into lines of a limited length, and keeps a SHA-256 of every line before the
 * latest one.
 */
final class Lines {
  /** The largest real event, 2,000 hands replayed by one correction, is under half of this. */
  static final int LONGEST = 16 * 1024 * 1024;

  private final InputStream input;
  private final MessageDigest checksum = DigestUtils.getSha256Digest();
  private final byte[] buffer = new byte[64 * 1024];
  private byte[] latest = new byte[0];
  private int from;
  private int to;
  private long number;

  Lines(InputStream input) {
    this.input = input;
  }

  /** Returns the next line. A line without a line feed is refused, because the file was cut off. */
  String next() throws IOException {
    checksum.update(latest);
    number++;
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    boolean ended = false;
    while (!ended) {
      if (atEnd()) {
        throw Fault.BAD_ARCHIVE.because("archive.cut-off", number);
      }
      int start = from;
      while (from < to && !ended) {
        ended = buffer[from++] == '\n';
      }
      line.write(buffer, start, from - start);
      if (line.size() > LONGEST) {
        throw Fault.BAD_ARCHIVE.because("archive.long-line", number, LONGEST);
      }
    }
    latest = line.toByteArray();
    return new String(latest, UTF_8);
  }

  boolean atEnd() throws IOException {
    if (from == to) {
      from = 0;
      to = input.readNBytes(buffer, 0, buffer.length);
    }
    return to == 0;
  }

  long number() {
    return number;
  }

  String checksum() {
    return Hex.encodeHexString(checksum.digest());
  }
}
