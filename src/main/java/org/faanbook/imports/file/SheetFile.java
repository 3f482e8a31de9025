package org.faanbook.imports.file;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.IOUtils;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.exception.TikaException;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** A file, opened by what is in it, whatever it is called or was sent as. */
public final class SheetFile implements AutoCloseable {
  private static final String ZIP = "504b0304";

  /** How the old Excel format or a locked workbook, PDF, PNG, JPEG and gzip begin. */
  private static final List<String> OTHER_KINDS =
      List.of("d0cf11e0", "25504446", "89504e47", "ffd8ff", "1f8b");

  private @Nullable ZipFile zip;
  private @Nullable Workbook workbook;
  private @Nullable Charset encoding;
  private String text = "";

  /** The encoding of a text file is detected unless it is given. */
  public SheetFile(Path file, @Nullable Charset chosen) throws IOException {
    byte[] first;
    try (InputStream input = Files.newInputStream(file)) {
      first = input.readNBytes(200);
    }
    String start = HexFormat.of().formatHex(first);
    if (new String(first, StandardCharsets.ISO_8859_1)
        .matches("(?is)--\\S+\r\ncontent-disposition:.*")) {
      throw Fault.UNREADABLE_SHEET.because("reading.form");
    } else if (OTHER_KINDS.stream().anyMatch(start::startsWith)) {
      throw Fault.UNREADABLE_SHEET.because("reading.other-kind");
    } else if (start.startsWith(ZIP)) {
      openWorkbook(file);
    } else if (chosen != null) {
      decode(file, chosen);
    } else if (first.length > 0) {
      detect(file);
    }
  }

  /** Null for a workbook. */
  public @Nullable String encoding() {
    return encoding == null ? null : encoding.name();
  }

  /** The names of a workbook's visible tabs. A text file has none. */
  public List<String> tabs() {
    return workbook == null ? List.of() : workbook.tabNames();
  }

  /** A text file's rows. With {@code severalColumns}, text with no separator is split at spaces. */
  public Tab readText(boolean severalColumns) {
    return DelimitedText.read(text, severalColumns);
  }

  /** The first rows of one of a workbook's tabs, which count from 0. */
  public Tab readTab(int index, int maxRows) {
    try {
      return requireNonNull(workbook).read(index, maxRows);
    } catch (IOException
        | XMLStreamException
        | IllegalArgumentException
        | IndexOutOfBoundsException damaged) {
      throw Fault.UNREADABLE_SHEET.because("reading.bad-workbook");
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(zip);
  }

  private void openWorkbook(Path file) {
    try {
      zip = new ZipFile(file.toFile());
      workbook = new Workbook(zip);
    } catch (IOException
        | XMLStreamException
        | IllegalArgumentException
        | IndexOutOfBoundsException damaged) {
      throw Fault.UNREADABLE_SHEET.because("reading.bad-workbook");
    } finally {
      if (workbook == null) {
        IOUtils.closeQuietly(zip);
      }
    }
  }

  private void decode(Path file, Charset chosen) throws IOException {
    encoding = chosen;
    try {
      text = Files.readString(file, chosen);
    } catch (CharacterCodingException wrong) {
      throw Fault.UNREADABLE_SHEET.at("encoding", "reading.wrong-encoding", chosen.name());
    }
  }

  private void detect(Path file) throws IOException {
    try (InputStream input = Files.newInputStream(file);
        AutoDetectReader reader = new AutoDetectReader(input)) {
      encoding = reader.getCharset();
      text = IOUtils.toString(reader);
    } catch (TikaException unknown) {
      throw Fault.AMBIGUOUS_SHEET.at("encoding", "reading.unknown-encoding");
    }
  }
}
