package org.faanbook.app;

import java.util.UUID;

/** Builds the paths of pages, so that one feature can link to another without depending on it. */
public final class PagePath {
  private PagePath() {}

  public static String club(UUID id) {
    return "/clubs/" + id;
  }

  /** A member's own page in a club. */
  public static String myPage(UUID club) {
    return club(club) + "/me";
  }

  public static String files(UUID club) {
    return club(club) + "/files";
  }

  public static String competition(UUID id) {
    return "/competitions/" + id;
  }

  public static String results(UUID competition) {
    return competition(competition) + "/results";
  }

  public static String player(UUID id) {
    return "/players/" + id;
  }

  public static String season(UUID club, UUID id) {
    return club(club) + "/standings?season=" + id;
  }

  public static String statement(UUID id) {
    return "/statements/" + id;
  }

  public static String link(String secret) {
    return "/link/" + secret;
  }

  public static String game(UUID id) {
    return "/games/" + id;
  }

  public static String hand(UUID id) {
    return "/hands/" + id;
  }

  public static String linkedStatement(String secret) {
    return "/statement/" + secret;
  }

  public static String league(UUID season) {
    return "/seasons/" + season;
  }
}
