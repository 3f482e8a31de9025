package org.faanbook.release;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * What one release stored and answered, as frozen in {@code src/test/resources/releases}. Never
 * change one.
 */
public record Release(Path folder) {
  static final Path ALL = Path.of("src/test/resources/releases");
  static final String ORGANISER = "Frozen 主辦人";

  /** The file with a member's link in the frozen installation. The first release had no members. */
  static final String MEMBER_TOKEN = "member-token.txt";

  static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  static List<Release> all() throws IOException {
    try (Stream<Path> folders = Files.list(ALL)) {
      return folders.filter(Files::isDirectory).sorted().map(Release::new).toList();
    }
  }

  public Path archive() {
    return folder.resolve("club.archive");
  }

  byte[] unzipped(String file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(file + ".gz")))) {
      return in.readAllBytes();
    }
  }

  void zip(String file, byte[] content) throws IOException {
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(folder.resolve(file + ".gz")))) {
      out.write(content);
    }
  }

  JsonNode openApi() throws IOException {
    return JSON.readTree(folder.resolve("openapi.json").toFile());
  }
}
