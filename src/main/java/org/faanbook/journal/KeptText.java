package org.faanbook.journal;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** A name or a reason. It lives beside the log, not in it, so that it can be erased. */
@Entity
@Table(name = "kept_text")
public class KeptText extends PanacheEntityBase {
  @Id public UUID id;
  public UUID clubId;

  /** The number of the event that it was stored with. */
  public long seq;

  /** The player whose name this is or was. */
  public @Nullable UUID player;

  /** Free text such as a reason, which may mention anyone. Projections hold only its id. */
  public boolean remark;

  public String text;

  /** Lists every name that the club's players have had, and every spelling matched to one. */
  public static List<KeptText> playersNamesIn(UUID club) {
    return list("clubId = ?1 and player is not null", club);
  }

  /** Lists all of the club's other texts, oldest first. */
  public static List<KeptText> otherTextsIn(UUID club) {
    return list("clubId = ?1 and player is null order by seq, id", club);
  }

  public static String read(UUID id) {
    return KeptText.<KeptText>findByIdOptional(id)
        .orElseThrow(() -> Fault.BROKEN_LOG.because("log.no-text", id))
        .text;
  }

  public static Map<UUID, String> read(Set<UUID> ids) {
    return ids.isEmpty()
        ? Map.of()
        : KeptText.<KeptText>list("id in ?1", ids).stream()
            .collect(Collectors.toMap(kept -> kept.id, kept -> kept.text));
  }

  public static List<KeptText> between(UUID club, long firstSeq, long lastSeq) {
    return list("clubId = ?1 and seq between ?2 and ?3", club, firstSeq, lastSeq);
  }
}
