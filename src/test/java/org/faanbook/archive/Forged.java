package org.faanbook.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.testing.Api;
import org.faanbook.testing.Reply;

/** Makes archives by the published recipe alone, as another program or a forger would. */
final class Forged {
  static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private Forged() {}

  /** The same history under new ids, but for those that are kept. Its hashes no longer hold. */
  static String renamed(String archive, String... kept) {
    Map<String, String> ids = new HashMap<>();
    Stream.of(kept).forEach(id -> ids.put(id, id));
    return ID.matcher(archive)
        .replaceAll(id -> ids.computeIfAbsent(id.group(), old -> UUID.randomUUID().toString()));
  }

  /** With its chain, head and checksum worked out afresh. */
  static String sealed(String archive) throws IOException {
    List<ObjectNode> lines = new ArrayList<>();
    for (String line : archive.lines().toList()) {
      lines.add((ObjectNode) JSON.readTree(line));
    }
    ObjectNode opening = lines.get(0);
    String hash = "0".repeat(64);
    int seq = 0;
    for (ObjectNode line : lines) {
      if (line.path("line").asText().equals("event")) {
        line.put("seq", ++seq);
        hash =
            DigestUtils.sha256Hex(
                hash
                    + "\n"
                    + opening.path("club").asText()
                    + "\n"
                    + Stream.of(
                            "seq", "type", "version", "game", "recordedAt", "recordedBy", "data")
                        .map(field -> line.path(field).asText())
                        .collect(Collectors.joining("\n")));
        line.put("hash", hash);
      }
    }
    opening.put("events", seq).put("head", hash);
    return summed(
        lines.stream().map(JsonNode::toString).collect(Collectors.joining("\n", "", "\n")));
  }

  /** With only its checksum worked out afresh. */
  static String summed(String archive) {
    String body = archive.substring(0, archive.lastIndexOf("{\"line\":\"end\""));
    return body + "{\"line\":\"end\",\"sha256\":\"" + DigestUtils.sha256Hex(body) + "\"}\n";
  }

  static Reply restore(String archive) {
    return restore(Api.administrator(), archive.getBytes(UTF_8));
  }

  static Reply restore(Api api, byte[] archive) {
    return api.with("Content-Type", "application/octet-stream").send("POST", "archives", archive);
  }
}
