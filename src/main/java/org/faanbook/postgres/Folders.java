package org.faanbook.postgres;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.file.PathUtils;

/** File operations on the data folder. */
final class Folders {
  private Folders() {}

  /** Creates an empty folder, first deleting whatever an interrupted start left at that path. */
  static Path fresh(Path draft) throws IOException {
    if (Files.exists(draft)) {
      PathUtils.delete(draft);
    }
    return Files.createDirectory(draft);
  }

  /** Writes a file that only its owner can read, and that survives a power cut. */
  static void writeSecret(Path file, String secret) throws IOException {
    Files.deleteIfExists(file);
    if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }
    Files.writeString(
        file, secret, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
  }

  /** Returns the text of a file from this byte offset on. */
  static String tail(Path file, long from) throws IOException {
    try (InputStream text = Files.newInputStream(file)) {
      text.skipNBytes(from);
      return new String(text.readAllBytes(), StandardCharsets.UTF_8).strip();
    }
  }
}
