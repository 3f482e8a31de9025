package org.faanbook.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** Four players who log one game after another at a club night. */
final class Table implements Load.Client {
  /** The fewest that a game of four winds can have. */
  static final int HANDS_PER_GAME = 16;

  final String club;
  final String night;
  final List<String> seats;
  private final Wire wire;
  private final Random random;
  private String game = "";
  private int played = HANDS_PER_GAME;

  Table(Wire wire, String club, List<String> seats, long seed) throws IOException {
    this.wire = wire;
    this.club = club;
    this.seats = seats;
    random = new Random(seed);
    night =
        wire.create(
            "clubs/" + club + "/competitions",
            "{'name': 'Friday', 'stake': '0.25', 'rules': " + Rig.RULES + "}");
  }

  /** In a new club, with that club's own API token. */
  static Table inNewClub(Rig rig, long seed) throws IOException {
    try (Wire administrator = rig.administrator()) {
      String club = administrator.create("clubs", "{'name': 'Sham Shui Po', 'currency': 'HKD'}");
      String token =
          administrator
              .post("clubs/" + club + "/tokens", "{'label': 'Load'}")
              .expect(201)
              .json()
              .get("token")
              .asText();
      return new Table(rig.bearing(token), club, players(administrator, club, 4), seed);
    }
  }

  static List<String> players(Wire wire, String club, int count) throws IOException {
    List<String> players = new ArrayList<>();
    for (int player = 1; player <= count; player++) {
      players.add(wire.create("clubs/" + club + "/players", "{'name': '" + nameOf(player) + "'}"));
    }
    return players;
  }

  /** No name is part of another, so a search finds one player. */
  static String nameOf(int player) {
    return "陳大文 Player %03d".formatted(player);
  }

  static String quoted(List<String> ids) {
    return "['" + String.join("', '", ids) + "']";
  }

  /** Logs a hand. Starting a game is charged to its first hand. */
  @Override
  public void request() throws IOException {
    if (played == HANDS_PER_GAME) {
      startGame();
    }
    log(UUID.randomUUID().toString());
  }

  void startGame() throws IOException {
    game = wire.create("competitions/" + night + "/games", "{'seats': " + quoted(seats) + "}");
    played = 0;
  }

  Wire.Answer log(String key) throws IOException {
    return wire.post("games/" + game + "/hands", Wins.request(seats, ++played, random), key)
        .expect(201);
  }

  String game() {
    return game;
  }
}
