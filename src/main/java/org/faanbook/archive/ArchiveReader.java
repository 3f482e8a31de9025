package org.faanbook.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.faanbook.access.Authors;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Event;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.LogHead;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.json.RequiredFields;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;

/**
 * Reads a whole archive and checks each line, without a database. The checksum is on the last line,
 * so nothing that was passed to {@link Contents} can be trusted until reading returns.
 */
final class ArchiveReader {
  private static final String FILE_PREFIX = "{\"line\":\"faanbook-archive\",";
  private static final Pattern VERSION = Pattern.compile("\"version\":([0-9]{1,9})[,}]");
  private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");
  private static final int MAX_ORGANISERS = 100_000;
  private static final int MAX_AUTHOR = 100;

  /**
   * Longer than anyone can type, because erasing a player replaces a short name in a reason with a
   * longer placeholder.
   */
  private static final int MAX_TEXT = 10 * TypedText.LONGEST_REASON;

  private final Lines lines;
  private final Contents contents;
  private final Set<UUID> organisers = new HashSet<>();
  private long seq;
  private String hash = LogHead.BEFORE_FIRST_EVENT;

  /** Receives the archive's lines in the order of the file. */
  interface Contents {
    default void organiser(Line.Organiser organiser) {}

    default void text(Line.Text text, long seq) {}

    default void event(LoggedEvent logged, Event event) {}
  }

  private ArchiveReader(InputStream input, Contents contents) {
    lines = new Lines(input);
    this.contents = contents;
  }

  static Line.Opening read(InputStream input, Contents contents) throws IOException {
    PushbackInputStream peeked = new PushbackInputStream(input, FILE_PREFIX.length());
    byte[] start = peeked.readNBytes(FILE_PREFIX.length());
    if (!new String(start, UTF_8).equals(FILE_PREFIX)) {
      throw Fault.BAD_ARCHIVE.because("archive.not-one");
    }
    peeked.unread(start);
    return new ArchiveReader(peeked, contents).readAll();
  }

  private Line.Opening readAll() throws IOException {
    Line.Opening opening = opening(lines.next());
    String text = lines.next();
    for (Line line = parse(text); !(line instanceof Line.End); line = parse(text)) {
      take(line, opening);
      text = lines.next();
    }
    // The last line is compared character by character, because the checksum does not cover it.
    if (!text.equals(StoredJson.write(new Line.End(lines.checksum())) + "\n") || !lines.atEnd()) {
      throw Fault.BAD_ARCHIVE.because("archive.edited");
    }
    if (seq == 0 || seq != opening.events() || !hash.equals(opening.head())) {
      throw broken(Message.of("log.head-differs", seq));
    }
    return opening;
  }

  /**
   * Checks the version before parsing, because a newer archive's first line may have another shape.
   */
  private Line.Opening opening(String text) {
    Matcher version = VERSION.matcher(text);
    if (version.find() && Integer.parseInt(version.group(1)) > Line.VERSION) {
      throw Fault.BAD_ARCHIVE.because("archive.newer", version.group(1), Line.VERSION);
    }
    if (parse(text) instanceof Line.Opening opening && opening.version() == Line.VERSION) {
      return opening;
    }
    throw unreadable();
  }

  private Line parse(String text) {
    try {
      Line line = StoredJson.read(text, Line.class);
      RequiredFields.check(line);
      return line;
    } catch (RuntimeException malformed) {
      throw unreadable();
    }
  }

  private void take(Line line, Line.Opening opening) {
    if (line instanceof Line.Logged logged) {
      take(logged.in(opening.club()));
    } else if (line instanceof Line.Text text
        && seq < opening.events()
        && isText(text.text(), MAX_TEXT)) {
      contents.text(text, seq + 1);
    } else if (line instanceof Line.Organiser organiser
        && isText(organiser.name(), MAX_TEXT)
        && organisers.size() < MAX_ORGANISERS) {
      organisers.add(organiser.id());
      contents.organiser(organiser);
    } else {
      throw unreadable();
    }
  }

  private void take(LoggedEvent logged) {
    seq++;
    if (logged.seq != seq) {
      throw broken(Message.of("log.missing", seq));
    }
    if (!logged.hash.equals(logged.hashAfter(hash))) {
      throw broken(Message.of("log.altered", seq));
    }
    hash = logged.hash;
    Event event;
    try {
      event = logged.event();
      RequiredFields.check(event);
    } catch (Refusal unknown) {
      throw broken(unknown.reason());
    } catch (RuntimeException malformed) {
      throw broken(Message.of("log.unreadable", seq));
    }
    if (!isInPlace(logged, event) || !isStorable(logged)) {
      throw broken(Message.of("log.unreadable", seq));
    }
    contents.event(logged, event);
  }

  private static boolean isInPlace(LoggedEvent logged, Event event) {
    boolean founds =
        event instanceof ClubEvent.Founded founded && founded.club().equals(logged.clubId);
    return (logged.seq == 1 ? founds : !(event instanceof ClubEvent.Founded))
        && Objects.equals(
            logged.gameId, event instanceof GameEvent atTable ? atTable.game() : null);
  }

  /**
   * Refuses values that PostgreSQL would round or reject, because the stored event would no longer
   * match its hash.
   */
  private boolean isStorable(LoggedEvent logged) {
    Instant at = logged.recordedAt;
    return at.equals(at.truncatedTo(ChronoUnit.MILLIS))
        && at.isAfter(Instant.EPOCH)
        && at.isBefore(LATEST)
        && isText(logged.recordedBy, MAX_AUTHOR)
        && Authors.personIn(logged.recordedBy).map(organisers::contains).orElse(true);
  }

  private static boolean isText(String text, int longest) {
    return text.length() <= longest
        && text.codePoints()
            .noneMatch(each -> each == 0 || Character.getType(each) == Character.SURROGATE);
  }

  private Refusal unreadable() {
    return Fault.BAD_ARCHIVE.because("archive.bad-line", lines.number());
  }

  static Refusal broken(Message reason) {
    return Fault.BAD_ARCHIVE.because("archive.broken", reason);
  }
}
