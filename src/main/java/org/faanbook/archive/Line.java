package org.faanbook.archive;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;
import java.util.UUID;
import org.faanbook.journal.LoggedEvent;
import org.jspecify.annotations.Nullable;

/** One line of an archive. These are stored shapes, and docs/backups.md describes them. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "line")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "faanbook-archive", value = Line.Opening.class),
  @JsonSubTypes.Type(name = "organiser", value = Line.Organiser.class),
  @JsonSubTypes.Type(name = "text", value = Line.Text.class),
  @JsonSubTypes.Type(name = "event", value = Line.Logged.class),
  @JsonSubTypes.Type(name = "end", value = Line.End.class)
})
sealed interface Line {
  int VERSION = 1;

  /** The first line: whose log follows, and where it ends. */
  record Opening(int version, UUID club, long events, String head) implements Line {}

  /** The name of somebody who recorded events. It comes before the first of them. */
  record Organiser(UUID id, String name) implements Line {}

  /** A name or a reason, kept beside the event that follows. */
  record Text(UUID id, @Nullable UUID player, boolean remark, String text) implements Line {}

  /**
   * An event. Its data is a string, so that any JSON reader gives back the very bytes that were
   * hashed.
   */
  record Logged(
      long seq,
      String type,
      int version,
      @Nullable UUID game,
      Instant recordedAt,
      String recordedBy,
      String hash,
      String data)
      implements Line {
    static Logged of(LoggedEvent event) {
      return new Logged(
          event.seq,
          event.type,
          event.version,
          event.gameId,
          event.recordedAt,
          event.recordedBy,
          event.hash,
          event.body);
    }

    LoggedEvent in(UUID club) {
      LoggedEvent event = new LoggedEvent();
      event.clubId = club;
      event.seq = seq;
      event.type = type;
      event.version = version;
      event.gameId = game;
      event.recordedAt = recordedAt;
      event.recordedBy = recordedBy;
      event.hash = hash;
      event.body = data;
      return event;
    }
  }

  /** The last line: the checksum of every byte before it. */
  record End(String sha256) implements Line {}
}
