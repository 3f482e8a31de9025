package org.faanbook.testing;

import com.fasterxml.jackson.databind.JsonNode;

/** Ways to act as one of the tables in a club's room. */
public final class Room {
  private Room() {}

  /** A program that bears the token of a new link for the table. */
  public static Api link(String club, int table) {
    return Api.anyone().bearing(issue(club, "'table': " + table).get("token").asText());
  }

  /** The path of a new link that may also open a night, as the printed ones may. */
  public static String sticker(String club, int table) {
    return Visitor.pathOf(
        issue(club, "'opensNights': true, 'table': " + table).get("url").asText());
  }

  /** Another game of the night's four players, seated at the table. */
  public static Night atTable(Night night, int table) {
    String game =
        night
            .post(
                "competitions/" + night.competition() + "/games",
                "{'seats': ['A', 'B', 'C', 'D'], 'table': " + table + "}")
            .id();
    return new Night(night.api(), night.club(), night.competition(), game, night.players());
  }

  private static JsonNode issue(String club, String fields) {
    return Api.administrator().post("clubs/" + club + "/table-links", "{" + fields + "}").created();
  }
}
