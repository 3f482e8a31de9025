package org.faanbook.journal;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;
import org.faanbook.game.Entry;
import org.faanbook.json.Json;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Hand;
import org.faanbook.scoring.HandInSets;
import org.faanbook.scoring.Score;

/** Writes and reads events, and the parts of them that projections keep whole. */
public final class StoredJson {
  private static final ObjectMapper MAPPER =
      Json.configure(new ObjectMapper())
          .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
          .addMixIn(Entry.class, EntryNames.class)
          .addMixIn(Claim.class, ClaimNames.class)
          .addMixIn(Rules.class, OptionalHousePatterns.class)
          .addMixIn(Score.class, OptionalHousePatterns.class);

  private StoredJson() {}

  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
  }

  public static <T> T read(String json, Class<T> shape) {
    try {
      return MAPPER.readValue(json, shape);
    } catch (JsonProcessingException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
  @JsonSubTypes({
    @JsonSubTypes.Type(name = "win", value = Entry.Win.class),
    @JsonSubTypes.Type(name = "multiple-win", value = Entry.MultipleWin.class),
    @JsonSubTypes.Type(name = "draw", value = Entry.Draw.class),
    @JsonSubTypes.Type(name = "false-win", value = Entry.FalseWin.class)
  })
  private interface EntryNames {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
  @JsonSubTypes({
    @JsonSubTypes.Type(name = "tiles", value = Hand.class),
    @JsonSubTypes.Type(name = "flowers", value = Claim.Flowers.class),
    @JsonSubTypes.Type(name = "counted", value = Claim.Counted.class),
    @JsonSubTypes.Type(name = "sets", value = HandInSets.class),
    @JsonSubTypes.Type(name = "called", value = Claim.Called.class),
    @JsonSubTypes.Type(name = "with-house-patterns", value = Claim.WithHousePatterns.class)
  })
  private interface ClaimNames {}

  /** Rules and scores without house patterns are stored as they were before there were any. */
  interface OptionalHousePatterns {
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    List<?> housePatterns();
  }
}
