package org.faanbook.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A tournament with a round under way. */
final class Hall {
  static final int FULL = 512;
  private static final int HANDS_IN_FIRST_ROUND = 8;

  final String club;
  final String page;
  final List<String> players;
  private final Wire wire;
  private final String tournament;
  private final Random random = new Random(1);
  private final List<JsonNode> games = new ArrayList<>();
  private int played;

  /** In its first round. */
  Hall(Rig rig, int size) throws IOException {
    wire = rig.administrator();
    club = wire.create("clubs", "{'name': 'Hong Kong Open', 'visibility': 'public'}");
    tournament =
        wire.create(
            "clubs/" + club + "/competitions",
            "{'name': 'Spring', 'kind': 'tournament', 'rules': " + Rig.RULES + "}");
    page = "/competitions/" + tournament;
    players = Table.players(wire, club, size);
    wire.post(
        "competitions/" + tournament + "/entrants", "{'players': " + Table.quoted(players) + "}");
    openRound();
  }

  static Hall inSecondRound(Rig rig, int size) throws IOException {
    Hall hall = new Hall(rig, size);
    while (hall.played < HANDS_IN_FIRST_ROUND * hall.games.size()) {
      hall.logHand();
    }
    hall.nextRound();
    return hall;
  }

  /** At each table in turn. */
  void logHand() throws IOException {
    wire.post(
            "games/" + games.get(played % games.size()).get("id").asText() + "/hands",
            Wins.request(seatsOfHand(played), played++ / games.size() + 1, random))
        .expect(201);
  }

  /** Who will play this hand of the round, counting from 0. */
  List<String> seatsOfHand(int hand) {
    List<String> seats = new ArrayList<>();
    games.get(hand % games.size()).get("seats").forEach(seat -> seats.add(seat.asText()));
    return seats;
  }

  int handsPlayed() {
    return played;
  }

  /** Every table has at least one hand before it ends. */
  void nextRound() throws IOException {
    while (played < games.size()) {
      logHand();
    }
    for (JsonNode game : games) {
      wire.post("games/" + game.get("id").asText() + "/finish", "").expect(200);
    }
    openRound();
  }

  private void openRound() throws IOException {
    games.clear();
    played = 0;
    wire.post("competitions/" + tournament + "/rounds", "{'seating': 'random'}")
        .expect(201)
        .json()
        .get("games")
        .forEach(games::add);
  }
}
