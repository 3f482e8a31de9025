package org.faanbook.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/**
 * A request's body, saved to a temporary file first, so that a large or slow upload neither fills
 * memory nor holds a club's lock.
 */
public record Upload(Path file, String sha256) implements AutoCloseable {
  private static final int MEGABYTE = 1024 * 1024;

  public static Upload of(InputStream body, long maxBytes) throws IOException {
    Path file = Files.createTempFile("faanbook-", ".upload");
    MessageDigest checksum = DigestUtils.getSha256Digest();
    try (OutputStream output = Files.newOutputStream(file)) {
      byte[] buffer = new byte[64 * 1024];
      long size = 0;
      for (int read = fill(buffer, body); read > 0; read = fill(buffer, body)) {
        size += read;
        if (size > maxBytes) {
          throw tooLarge(maxBytes);
        }
        checksum.update(buffer, 0, read);
        output.write(buffer, 0, read);
      }
    } catch (IOException | RuntimeException failure) {
      Files.delete(file);
      throw failure;
    }
    return new Upload(file, Hex.encodeHexString(checksum.digest()));
  }

  public static Refusal tooLarge(long maxBytes) {
    return Fault.TOO_LARGE.because("files.too-large", maxBytes / MEGABYTE);
  }

  /**
   * A client that disconnects during an upload gets a refusal, so that it is not logged as a server
   * error.
   */
  private static int fill(byte[] buffer, InputStream body) {
    try {
      return body.read(buffer);
    } catch (IOException gone) {
      throw Fault.UNREADABLE.because("request.unreadable");
    }
  }

  @Override
  public void close() throws IOException {
    Files.delete(file);
  }
}
