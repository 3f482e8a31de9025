package org.faanbook.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonMappingException;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value of the wrong kind. Jackson adds the path of the field as the exception propagates.
 */
public final class BadValue extends JsonMappingException {
  private static final long serialVersionUID = 1L;

  private final transient Message wanted;

  BadValue(@Nullable JsonParser parser, Message wanted) {
    super(parser, "Wanted " + wanted.inEnglish());
    this.wanted = wanted;
  }

  /** Describes the kind of value that was expected, such as a date or a whole number. */
  public Message wanted() {
    return wanted;
  }
}
