package org.faanbook.postgres;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/** The copy of PostgreSQL that ships with Faanbook, for a machine that has only a JDK. */
final class BundledPostgres {
  static final int MAJOR = 17;

  /**
   * This must match {@code postgres.version} in pom.xml. It names the folder that is unpacked, so
   * that a new version is unpacked afresh.
   */
  static final String VERSION = MAJOR + ".11.0";

  private static final int ANY_EXECUTE_BIT = 0b001_001_001;

  private BundledPostgres() {}

  /** Unpacks it unless that was done before, and returns the folder of its programs. */
  static Path unpackInto(Path dataFolder) throws IOException {
    Path home = dataFolder.resolve("bundled-" + VERSION);
    if (!Files.isDirectory(home)) {
      Path draft = Folders.fresh(dataFolder.resolve("bundled.new"));
      try (InputStream archive = archive();
          TarArchiveInputStream tar =
              new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive)))) {
        for (TarArchiveEntry entry = tar.getNextEntry();
            entry != null;
            entry = tar.getNextEntry()) {
          unpack(entry, tar, draft);
        }
      }
      Files.move(draft, home, StandardCopyOption.ATOMIC_MOVE);
    }
    return home.resolve("bin");
  }

  private static InputStream archive() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String family =
        system.startsWith("mac") ? "darwin" : system.startsWith("windows") ? "windows" : "linux";
    String processor =
        System.getProperty("os.arch").replace("amd64", "x86_64").replace("aarch64", "arm_64");
    InputStream archive =
        BundledPostgres.class.getResourceAsStream("/postgres-" + family + "-" + processor + ".txz");
    if (archive == null) {
      throw new CannotStart(
          """
          No PostgreSQL 15 or later is installed, and this package has none for %s on %s. Install \
          PostgreSQL, build Faanbook on this machine, or set FAANBOOK_DB_URL."""
              .formatted(system, processor));
    }
    return archive;
  }

  private static void unpack(TarArchiveEntry entry, InputStream content, Path home)
      throws IOException {
    Path file = entry.resolveIn(home);
    if (entry.isDirectory()) {
      Files.createDirectories(file);
      return;
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    if (entry.isSymbolicLink()) {
      Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
    } else if (entry.isLink()) {
      Files.createLink(file, home.resolve(entry.getLinkName()));
    } else {
      Files.copy(content, file);
      if ((entry.getMode() & ANY_EXECUTE_BIT) != 0) {
        file.toFile().setExecutable(true, false);
      }
    }
  }
}
