package org.faanbook.release;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds where an OpenAPI document would break a program that was written against an earlier one.
 */
final class Breaks {
  private final JsonNode released;
  private final JsonNode now;
  private final List<String> found = new ArrayList<>();
  private final Set<String> compared = new HashSet<>();

  private Breaks(JsonNode released, JsonNode now) {
    this.released = released;
    this.now = now;
  }

  static List<String> between(JsonNode released, JsonNode now) {
    Breaks breaks = new Breaks(released, now);
    for (Map.Entry<String, JsonNode> path : released.get("paths").properties()) {
      for (Map.Entry<String, JsonNode> method : path.getValue().properties()) {
        breaks.operation(
            method.getKey() + " " + path.getKey(),
            method.getValue(),
            now.path("paths").path(path.getKey()).path(method.getKey()));
      }
    }
    return breaks.found;
  }

  /** An organisers' route may be opened to members or tables, because organisers keep it. */
  private static boolean admitsAsMany(String was, String is) {
    return was.equals(is)
        || (was.equals("organise") && List.of("member", "self", "room", "run-table").contains(is));
  }

  private void operation(String at, JsonNode was, JsonNode is) {
    if (!holds(!is.isMissingNode(), at, "is gone")) {
      return;
    }
    holds(
        admitsAsMany(was.path("x-right").asText(), is.path("x-right").asText()),
        at,
        "needs another right");
    holds(was.path("operationId").equals(is.path("operationId")), at, "has another operationId");
    holds(parameters(is, false).containsAll(parameters(was, false)), at, "lost a parameter");
    holds(
        parameters(was, true).containsAll(parameters(is, true)), at, "requires another parameter");
    holds(
        was.has("requestBody") || !is.at("/requestBody/required").asBoolean(),
        at,
        "requires a body");
    content(at, was.path("requestBody"), is.path("requestBody"), true);
    for (Map.Entry<String, JsonNode> answer : was.path("responses").properties()) {
      if (holds(
          is.path("responses").has(answer.getKey()), at, "no longer answers " + answer.getKey())) {
        content(at, answer.getValue(), is.get("responses").get(answer.getKey()), false);
      }
    }
  }

  private void content(String at, JsonNode was, JsonNode is, boolean sent) {
    for (Map.Entry<String, JsonNode> type : was.path("content").properties()) {
      if (holds(is.path("content").has(type.getKey()), at, "lost " + type.getKey())) {
        schema(
            at,
            type.getValue().path("schema"),
            is.get("content").get(type.getKey()).path("schema"),
            sent);
      }
    }
  }

  /** What a program sends may only be asked less of; what it reads may only be given more. */
  private void schema(String at, JsonNode wasOrRef, JsonNode isOrRef, boolean sent) {
    if (wasOrRef.has("$ref")
        && !compared.add(sent + wasOrRef.get("$ref").asText() + isOrRef.path("$ref").asText(at))) {
      return;
    }
    // Generated clients name their classes after the schemas.
    holds(
        !wasOrRef.has("$ref") || wasOrRef.get("$ref").equals(isOrRef.path("$ref")),
        at,
        "names another schema");
    JsonNode was = resolve(released, wasOrRef);
    JsonNode is = resolve(now, isOrRef);
    holds(was.path("type").equals(is.path("type")), at, "has another type");
    holds(texts(is.path("enum")).containsAll(texts(was.path("enum"))), at, "lost a value");
    Set<String> before = texts(was.path("required"));
    Set<String> after = texts(is.path("required"));
    holds(
        sent ? before.containsAll(after) : after.containsAll(before),
        at,
        sent ? "requires another field" : "may now leave a field out");
    for (Map.Entry<String, JsonNode> field : was.path("properties").properties()) {
      if (holds(
          is.path("properties").has(field.getKey()), at, "lost the field " + field.getKey())) {
        schema(
            at + " " + field.getKey(),
            field.getValue(),
            is.get("properties").get(field.getKey()),
            sent);
      }
    }
    for (String inner : List.of("items", "additionalProperties")) {
      if (was.has(inner)) {
        schema(at, was.get(inner), is.path(inner), sent);
      }
    }
    for (String choice : List.of("oneOf", "anyOf")) {
      List<JsonNode> earlier = alternatives(was, choice);
      List<JsonNode> later = alternatives(is, choice);
      if (holds(later.size() >= earlier.size(), at, "lost an alternative")) {
        IntStream.range(0, earlier.size())
            .forEach(index -> schema(at, earlier.get(index), later.get(index), sent));
      }
    }
  }

  /** A choice nested in a choice of the same sort means the same as one flat list. */
  private static List<JsonNode> alternatives(JsonNode schema, String choice) {
    return schema
        .path(choice)
        .valueStream()
        .flatMap(each -> each.has(choice) ? alternatives(each, choice).stream() : Stream.of(each))
        .distinct()
        .toList();
  }

  private boolean holds(boolean holds, String at, String otherwise) {
    if (!holds) {
      found.add(at + " " + otherwise);
    }
    return holds;
  }

  private static JsonNode resolve(JsonNode document, JsonNode schema) {
    return schema.has("$ref") ? document.at(schema.get("$ref").asText().substring(1)) : schema;
  }

  private static Set<String> parameters(JsonNode operation, boolean onlyRequired) {
    Set<String> names = new HashSet<>();
    for (JsonNode parameter : operation.path("parameters")) {
      if (!onlyRequired || parameter.path("required").asBoolean()) {
        names.add(parameter.path("in").asText() + " " + parameter.path("name").asText());
      }
    }
    return names;
  }

  private static Set<String> texts(JsonNode list) {
    Set<String> texts = new HashSet<>();
    list.forEach(each -> texts.add(each.asText()));
    return texts;
  }
}
