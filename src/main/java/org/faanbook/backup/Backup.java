package org.faanbook.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.journal.StoredJson;
import org.faanbook.json.RequiredFields;
import org.faanbook.text.Fault;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/**
 * A whole installation as a ZIP file: a manifest, and every table in the text format of COPY, which
 * any version of PostgreSQL reads. It does not use pg_dump, because the bundled PostgreSQL has
 * none.
 */
public final class Backup {
  private static final String MANIFEST = "faanbook-backup.json";
  private static final int VERSION = 1;
  private static final int MAX_MANIFEST = 1024 * 1024;

  private final ZipFile zip;
  private final Manifest manifest;

  /**
   * What a backup holds.
   *
   * @param schema the last migration that its database had run
   */
  record Manifest(int version, String schema, Instant madeAt, List<Copy> tables) {}

  /** One table's file. */
  public record Copy(String table, List<String> columns, long rows, String sha256) {}

  /** Reads the manifest. */
  public Backup(ZipFile zip) throws IOException {
    this.zip = zip;
    try (InputStream input = open(MANIFEST)) {
      manifest = StoredJson.read(new String(input.readNBytes(MAX_MANIFEST), UTF_8), Manifest.class);
      RequiredFields.check(manifest);
    } catch (RuntimeException misshapen) {
      throw Fault.BAD_ARCHIVE.because("backup.not-one");
    }
    if (manifest.version() != VERSION) {
      throw Fault.BAD_ARCHIVE.because("backup.newer");
    }
  }

  /** Copies a consistent snapshot of the database, without blocking writers. */
  public static void write(Connection database, OutputStream output, Consumer<Copy> progress)
      throws SQLException, IOException {
    database.setAutoCommit(false);
    database.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
    database.setReadOnly(true);
    Schema schema = new Schema(database);
    String version = schema.version().orElseThrow(() -> Fault.NOT_FOUND.because("backup.nothing"));
    try (ZipOutputStream zip = new ZipOutputStream(output)) {
      zip.setLevel(Deflater.BEST_SPEED);
      List<Copy> copies = new ArrayList<>();
      for (Schema.Table table : schema.tables()) {
        zip.putNextEntry(new ZipEntry(table.name() + ".tsv"));
        MessageDigest checksum = DigestUtils.getSha256Digest();
        long rows =
            copier(database)
                .copyOut(
                    "copy " + table.inOrder() + " to stdout",
                    new DigestOutputStream(zip, checksum));
        Copy copy =
            new Copy(table.name(), table.columns(), rows, Hex.encodeHexString(checksum.digest()));
        copies.add(copy);
        progress.accept(copy);
      }
      zip.putNextEntry(new ZipEntry(MANIFEST));
      zip.write(
          StoredJson.write(new Manifest(VERSION, version, Instant.now(), copies)).getBytes(UTF_8));
    }
    database.rollback();
  }

  /**
   * Fills a database that has no club and no account, in one transaction. Its tables are made as
   * they were at the backup; the next start brings them up to date.
   */
  public void restore(Database target, Consumer<Copy> progress) throws SQLException, IOException {
    requireChecksums();
    try (Connection database = target.connect()) {
      Schema schema = new Schema(database);
      if (schema.version().isEmpty()) {
        target.migrateTo(manifest.schema());
      }
      database.setAutoCommit(false);
      schema.lockIfUnused();
      List<Schema.Table> tables = schema.tables();
      if (!schema.version().equals(Optional.of(manifest.schema()))
          || tables.size() != manifest.tables().size()) {
        throw Fault.ALREADY_EXISTS.because("backup.other-schema");
      }
      for (Schema.Table table : tables) {
        Copy copy =
            manifest.tables().stream()
                .filter(each -> table.equals(new Schema.Table(each.table(), each.columns())))
                .findFirst()
                .orElseThrow(() -> Fault.ALREADY_EXISTS.because("backup.other-schema"));
        try (InputStream rows = open(table.name() + ".tsv")) {
          copier(database).copyIn("copy " + table.withColumns() + " from stdin", rows);
        }
        progress.accept(copy);
      }
      database.commit();
    }
  }

  Instant madeAt() {
    return manifest.madeAt();
  }

  CopyRows rows(String table) throws IOException {
    Copy copy =
        manifest.tables().stream()
            .filter(each -> each.table().equals(table))
            .findFirst()
            .orElseThrow(() -> new ZipException(table));
    return new CopyRows(open(table + ".tsv"), copy.columns());
  }

  void requireChecksums() throws IOException {
    for (Copy copy : manifest.tables()) {
      requireChecksum(copy);
    }
  }

  private void requireChecksum(Copy copy) throws IOException {
    MessageDigest checksum = DigestUtils.getSha256Digest();
    try (InputStream rows = new DigestInputStream(open(copy.table() + ".tsv"), checksum)) {
      rows.transferTo(OutputStream.nullOutputStream());
    }
    if (!Hex.encodeHexString(checksum.digest()).equals(copy.sha256())) {
      throw new ZipException(copy.table());
    }
  }

  private InputStream open(String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new ZipException(name);
    }
    return zip.getInputStream(entry);
  }

  private static CopyManager copier(Connection database) throws SQLException {
    return database.unwrap(PGConnection.class).getCopyAPI();
  }
}
