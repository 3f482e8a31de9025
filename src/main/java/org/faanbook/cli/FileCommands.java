package org.faanbook.cli;

import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.faanbook.archive.ArchiveCheck;
import org.faanbook.backup.Backup;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;

/** {@code faanbook verify}, {@code backup} and {@code restore}. */
final class FileCommands {
  private FileCommands() {}

  static void verify(Path file) throws IOException {
    ArchiveCheck check;
    try (InputStream archive = Files.newInputStream(readable(file))) {
      check = ArchiveCheck.of(archive);
    }
    Terminal.say(Message.of("command.sound", check.clubName(), check.events()));
    Terminal.say(Message.of("command.head", check.head()));
    Terminal.say(Message.of("command.compare"));
    check.repriced().forEach(finding -> Terminal.say(finding.detail()));
    if (!check.repriced().isEmpty()) {
      throw Fault.BAD_ARCHIVE.because("command.repriced", check.scored());
    }
    Terminal.say(Message.of("command.scored", check.scored()));
  }

  /**
   * Writes to a temporary file that only its owner can read, and renames it once it is complete and
   * on disk.
   */
  static void backUp(Path file) throws SQLException, IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (Files.exists(file)) {
      throw Fault.ALREADY_EXISTS.because("command.file-exists", file.toString());
    }
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw Fault.NOT_FOUND.because("command.cannot-write", file.toString());
    }
    Path partial = Files.createTempFile(folder, "faanbook-", ".partial");
    partial.toFile().deleteOnExit();
    Installation.withExisting(
        database -> {
          try (Connection connection = database.connect();
              OutputStream output = new BufferedOutputStream(Files.newOutputStream(partial))) {
            Backup.write(connection, output, FileCommands::report);
          }
        });
    try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
      written.force(true);
    }
    Files.move(partial, file);
    Terminal.say(Message.of("command.backed-up", file.toString()));
  }

  static void restore(Path file) throws SQLException, IOException {
    try (ZipFile zip = new ZipFile(readable(file).toFile())) {
      Backup backup = new Backup(zip);
      Installation.withNewOrStopped(database -> backup.restore(database, FileCommands::report));
    } catch (ZipException | EOFException damaged) {
      throw Fault.BAD_ARCHIVE.because("backup.not-one");
    }
    Terminal.say(Message.of("command.restored"));
  }

  private static Path readable(Path file) {
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw Fault.NOT_FOUND.because("command.cannot-read", file.toString());
    }
    return file;
  }

  private static void report(Backup.Copy copy) {
    if (copy.rows() > 0) {
      Terminal.say(Message.of("command.copied", copy.table(), copy.rows()));
    }
  }
}
