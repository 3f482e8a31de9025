package org.faanbook.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.file.PathUtils;

/** Temporary folders that PostgreSQL can reach even when the tests run as root. */
public final class Scratch {
  private Scratch() {}

  public static Path folder() throws IOException {
    Path folder = Files.createTempDirectory("faanbook-test");
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
    return folder.toRealPath();
  }

  public static void delete(Path folder) throws IOException {
    PathUtils.delete(folder);
  }
}
