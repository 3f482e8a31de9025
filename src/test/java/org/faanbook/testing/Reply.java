package org.faanbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** What the service answered. */
public record Reply(Response response) {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  public int status() {
    return response.statusCode();
  }

  public String text() {
    return new String(response.asByteArray(), UTF_8);
  }

  public JsonNode json() {
    try {
      return JSON.readTree(text());
    } catch (JsonProcessingException unreadable) {
      throw new AssertionError(status() + " " + text(), unreadable);
    }
  }

  public JsonNode ok() {
    return expect(200).json();
  }

  public JsonNode created() {
    return expect(201).json();
  }

  public String id() {
    return created().get("id").asText();
  }

  public Document page() {
    return Jsoup.parse(expect(200).text());
  }

  public JsonNode refused(int status, String code) {
    assertThat(expect(status).response.contentType()).startsWith("application/problem+json");
    assertThat(json().get("code").asText()).as(text()).isEqualTo(code);
    return json();
  }

  public Reply expect(int status) {
    assertThat(status()).as(text()).isEqualTo(status);
    return this;
  }
}
