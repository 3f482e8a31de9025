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
 * A request's body in a temporary file, so that a large or slow one holds neither memory nor a
 * lock.
 */
public record Upload(Path file, String sha256) implements AutoCloseable {
  private static final int MEGABYTE = 1024 * 1024;

  public static Upload of(InputStream body, long mostBytes) throws IOException {
    Path file = Files.createTempFile("faanbook-", ".upload");
    MessageDigest checksum = DigestUtils.getSha256Digest();
    try (OutputStream output = Files.newOutputStream(file)) {
      byte[] buffer = new byte[64 * 1024];
      long size = 0;
      for (int read = fill(buffer, body); read > 0; read = fill(buffer, body)) {
        size += read;
        if (size > mostBytes) {
          throw tooLarge(mostBytes);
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

  public static Refusal tooLarge(long mostBytes) {
    return Fault.TOO_LARGE.because("files.too-large", mostBytes / MEGABYTE);
  }

  /** A sender who goes away is no fault of ours. */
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
