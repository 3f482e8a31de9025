package org.faanbook.testing;

import com.fasterxml.jackson.databind.JsonNode;

/** Ways to act as one of a club's players. */
public final class Members {
  private Members() {}

  /** A program that bears the player's token. */
  public static Api api(String player) {
    return Api.anyone().bearing(issue(player).get("token").asText());
  }

  /** The path of a new link, which a {@link Browser} or a {@link Visitor} can open. */
  public static String link(String player) {
    return Visitor.pathOf(issue(player).get("url").asText());
  }

  /** A browser without a screen that has opened the player's link. */
  public static Visitor phone(String player) {
    Visitor phone = new Visitor();
    phone.open("/");
    phone.open(link(player)).expect(303);
    return phone;
  }

  /** The token of a new joining link. */
  public static String joiningLink(String club) {
    return Api.administrator()
        .post("clubs/" + club + "/joining-link", "")
        .created()
        .get("token")
        .asText();
  }

  /** A program that has asked to join as the player, and has had no answer. */
  public static Api askingAs(String club, String player) {
    return Api.anyone()
        .bearing(
            Api.anyone()
                .post(
                    "joining-links/" + joiningLink(club) + "/requests",
                    "{'player': '" + player + "'}")
                .created()
                .get("token")
                .asText());
  }

  private static JsonNode issue(String player) {
    return Api.administrator().post("players/" + player + "/member-links", "").created();
  }
}
