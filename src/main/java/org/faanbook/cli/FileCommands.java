package org.faanbook.cli;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.temporal.ChronoUnit;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.faanbook.archive.ArchiveCheck;
import org.faanbook.backup.Backup;
import org.faanbook.backup.BackupCheck;
import org.faanbook.backup.BackupWriter;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;

/** {@code faanbook verify}, {@code backup} and {@code restore}. */
final class FileCommands {
  private FileCommands() {}

  static void verify(Path file) throws IOException {
    // A pipe can be read only once, and a backup cannot be read from one.
    if (Files.isRegularFile(readable(file)) && BackupCheck.looksLikeBackup(file)) {
      verifyBackup(file);
    } else {
      verifyArchive(file);
    }
  }

  private static void verifyBackup(Path file) throws IOException {
    BackupCheck check = BackupCheck.of(file);
    for (BackupCheck.ClubLog club : check.clubs()) {
      Message broken = club.broken();
      Terminal.say(
          broken == null
              ? Message.of("command.club-sound", club.name(), club.events(), club.fingerprint())
              : Message.of("backups.broken-log", club.name(), broken));
    }
    if (check.firstBreak().isPresent()) {
      throw Fault.BROKEN_LOG.because("command.backup-broken");
    }
    Terminal.say(
        Message.of(
            "command.backup-sound", check.madeAt().truncatedTo(ChronoUnit.SECONDS).toString()));
  }

  private static void verifyArchive(Path file) throws IOException {
    ArchiveCheck check;
    try (InputStream archive = Files.newInputStream(file)) {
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

  static void backUp(Path file) throws SQLException, IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (Files.exists(file)) {
      throw Fault.ALREADY_EXISTS.because("command.file-exists", file.toString());
    }
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw Fault.NOT_FOUND.because("command.cannot-write", file.toString());
    }
    Installation.withExisting(
        database -> {
          try (Connection connection = database.connect()) {
            BackupWriter.write(connection, file, FileCommands::report)
                .firstBreak()
                .ifPresent(Terminal::printError);
          }
        });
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
