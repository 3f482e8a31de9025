package org.faanbook.api;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import org.faanbook.json.BadValue;
import org.faanbook.json.Json;
import org.faanbook.json.RequiredFields;
import org.faanbook.rules.RuleOptions;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;

/** Reads a request's body, or refuses it with the field and the cause. */
@Provider
@Consumes(MediaType.APPLICATION_JSON)
public class RequestReader implements MessageBodyReader<Object> {
  /** The largest real request, three winners with tiles, is under 2 KB. */
  public static final int MAX_BYTES = 64 * 1024;

  @Override
  public boolean isReadable(
      Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
    // An upload must reach its route unparsed, even if it was sent as application/json.
    return type != InputStream.class;
  }

  @Override
  public Object readFrom(
      Class<Object> type,
      Type generic,
      Annotation[] annotations,
      MediaType media,
      MultivaluedMap<String, String> headers,
      InputStream body)
      throws IOException {
    return read(body.readNBytes(MAX_BYTES + 1), type);
  }

  public static <T> T read(byte[] body, Class<T> shape) {
    if (body.length > MAX_BYTES) {
      throw tooLarge();
    }
    T request;
    try {
      request = ApiJson.MAPPER.readValue(body, shape);
    } catch (JsonMappingException misshapen) {
      throw explain(misshapen);
    } catch (IOException | NumberFormatException unreadable) {
      throw notJson(unreadable);
    }
    if (request == null) {
      throw Fault.UNREADABLE.because("request.not-an-object");
    }
    RequiredFields.check(request);
    return request;
  }

  public static Refusal tooLarge() {
    return Fault.TOO_LARGE.because("request.too-large", MAX_BYTES);
  }

  private static Refusal explain(JsonMappingException misshapen) {
    String field = path(misshapen);
    Throwable cause = misshapen.getCause();
    if (misshapen instanceof UnrecognizedPropertyException unknown) {
      List<String> known =
          unknown.getKnownPropertyIds().stream().map(Object::toString).sorted().toList();
      return new Refusal(
          Fault.UNKNOWN_FIELD, field, Message.of("request.unknown-field", field, known));
    }
    if (misshapen instanceof InvalidTypeIdException) {
      return wrong(field.isEmpty() ? "type" : field + ".type", Message.of("wanted.hand-type"));
    }
    if (cause instanceof JsonParseException || cause instanceof StreamConstraintsException) {
      return notJson(cause);
    }
    if (field.isEmpty()) {
      return Fault.UNREADABLE.because("request.not-an-object");
    }
    if (misshapen.getOriginalMessage().startsWith("Missing required creator property")) {
      return RequiredFields.missing(field);
    }
    return wrong(field, wanted(misshapen));
  }

  private static Message wanted(JsonMappingException misshapen) {
    if (misshapen instanceof BadValue bad) {
      return bad.wanted();
    }
    Class<?> type =
        misshapen instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
    if (type == Integer.class || misshapen.getCause() instanceof InputCoercionException) {
      return Message.of("wanted.whole-number");
    }
    if (type == null || type == BigDecimal.class) {
      return Message.of("wanted.number");
    }
    if (type == String.class) {
      return Message.of("wanted.text");
    }
    if (type == Boolean.class) {
      return Message.of("wanted.flag");
    }
    if (type == RuleOptions.class) {
      return Message.of("wanted.rules");
    }
    return Message.of(Collection.class.isAssignableFrom(type) ? "wanted.list" : "wanted.object");
  }

  private static Refusal wrong(String field, Message wanted) {
    return Fault.BAD_FIELD.at(field, "request.bad-field", field, wanted);
  }

  private static Refusal notJson(Throwable cause) {
    if (cause instanceof StreamConstraintsException) {
      return Fault.UNREADABLE.because("request.too-intricate", Json.MAX_DEPTH, Json.MAX_NUMBER);
    }
    if (cause instanceof JsonParseException syntax && syntax.getLocation() != null) {
      JsonLocation at = syntax.getLocation();
      boolean twice = syntax.getOriginalMessage().startsWith("Duplicate field");
      return Fault.UNREADABLE.because(
          twice ? "request.field-twice" : "request.not-json-at", at.getLineNr(), at.getColumnNr());
    }
    return Fault.UNREADABLE.because("request.not-json");
  }

  private static String path(JsonMappingException misshapen) {
    StringBuilder path = new StringBuilder();
    for (JsonMappingException.Reference step : misshapen.getPath()) {
      if (step.getFieldName() == null) {
        path.append('[').append(step.getIndex()).append(']');
      } else {
        path.append(path.isEmpty() ? "" : ".").append(Refusal.quote(step.getFieldName()));
      }
    }
    return path.toString();
  }
}
