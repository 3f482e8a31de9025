package org.faanbook.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.access.Authors;
import org.faanbook.access.Person;
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.KeptText;
import org.faanbook.journal.LogHead;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;

/**
 * Writes a club's archive a page at a time. Events never change, so each page is a short read of
 * its own, and a slow download holds neither a lock nor a connection.
 */
public final class ArchiveWriter {
  private static final int PAGE = 200;
  private static final int BUFFER = 64 * 1024;

  private final Line.Opening opening;
  private final Set<UUID> organisers = new HashSet<>();
  private final MessageDigest checksum = DigestUtils.getSha256Digest();

  /** Fixes the end of the archive at the log's present head. Later events are left out. */
  public ArchiveWriter(UUID club) {
    LogHead head = ReadTransaction.read(() -> LogHead.of(club));
    opening = new Line.Opening(Line.VERSION, club, head.seq, head.hash);
  }

  public void writeTo(OutputStream destination) throws IOException {
    OutputStream output = new BufferedOutputStream(destination, BUFFER);
    write(opening, output);
    for (long done = 0; done < opening.events(); done += PAGE) {
      long after = done;
      for (Line line :
          ReadTransaction.read(() -> page(after, Math.min(after + PAGE, opening.events())))) {
        write(line, output);
      }
    }
    write(new Line.End(Hex.encodeHexString(checksum.digest())), output);
    output.flush();
  }

  private List<Line> page(long after, long last) {
    Map<Long, List<KeptText>> texts =
        KeptText.between(opening.club(), after + 1, last).stream()
            .sorted(Comparator.comparing(kept -> kept.id))
            .collect(Collectors.groupingBy(kept -> kept.seq));
    List<Line> lines = new ArrayList<>();
    for (LoggedEvent event :
        LoggedEvent.<LoggedEvent>list(
            "clubId = ?1 and seq > ?2 and seq <= ?3 order by seq", opening.club(), after, last)) {
      Authors.personIn(event.recordedBy)
          .filter(organisers::add)
          .ifPresent(id -> lines.add(new Line.Organiser(id, Person.get(id).name)));
      for (KeptText kept : texts.getOrDefault(event.seq, List.of())) {
        lines.add(new Line.Text(kept.id, kept.player, kept.remark, kept.text));
      }
      lines.add(Line.Logged.of(event));
    }
    return lines;
  }

  private void write(Line line, OutputStream output) throws IOException {
    byte[] bytes = (StoredJson.write(line) + "\n").getBytes(UTF_8);
    checksum.update(bytes);
    output.write(bytes);
  }
}
