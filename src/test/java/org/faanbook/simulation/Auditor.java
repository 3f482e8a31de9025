package org.faanbook.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;

/** Holds what the service says against the naive model. */
final class Auditor {
  private final Night club;
  private final NaiveClub model;
  private final String season;
  private final Map<String, JsonNode> issued = new LinkedHashMap<>();

  /** The statements that have not been withdrawn, oldest first. */
  private final List<String> standing = new ArrayList<>();

  Auditor(Night club, NaiveClub model) {
    this.club = club;
    this.model = model;
    season =
        club.post(
                "clubs/" + club.club() + "/seasons",
                "{'name': 'Always', 'from': '2000-01-01', 'to': '2099-12-31', 'rankBy': 'table-points', 'tablePoints': "
                    + NaiveClub.TABLE_POINTS
                    + "}")
            .id();
  }

  void checkLeague() {
    JsonNode rows = read("seasons/" + season + "/standings").get("rows");
    assertThat(column(rows, "score"))
        .as("the league's table points")
        .isEqualTo(each(player -> 100 * model.tablePoints(player)));
    assertThat(column(rows, "points"))
        .as("the league's points")
        .isEqualTo(each(player -> 100L * model.points(player, game -> true)));
  }

  void checkTotals() {
    JsonNode standings = read("clubs/" + club.club() + "/standings").get("rows");
    assertThat(column(standings, "points"))
        .as("the club's standings")
        .isEqualTo(each(player -> 100L * model.points(player, game -> true)));
    assertThat(column(standings, "wins"))
        .as("wins")
        .isEqualTo(each(player -> 100 * model.wins(player)));
    assertThat(column(read("clubs/" + club.club() + "/balances").get("rows"), "amount"))
        .as("balances")
        .isEqualTo(each(model::balanceCents));
  }

  /** Closing takes everything so far, so a statement asks for exactly the balances. */
  void checkClosing(Reply reply) {
    if (reply.status() == 409) {
      assertThat(each(model::balanceCents)).as("nothing to settle").containsOnly(0L);
      return;
    }
    JsonNode statement = reply.created();
    JsonNode rows = statement.get("rows");
    assertThat(column(rows, "amount"))
        .as("a statement's totals")
        .isEqualTo(each(model::balanceCents));
    keep(statement);
    for (int player = 0; player < NaiveClub.PLAYERS; player++) {
      // A reversed payment can be an adjustment too, which the model does not follow.
      if (!model.partiesToReversals.contains(player)) {
        assertThat(statedPlay(player)).as("a statement's play").isEqualTo(model.playCents(player));
      }
    }
    checkClears(statement.get("transfers"));
  }

  private long statedPlay(int player) {
    return standing.stream()
        .map(issued::get)
        .mapToLong(
            rows ->
                sum(rows, "player", player, "play") + sum(rows, "player", player, "adjustments"))
        .sum();
  }

  void checkNight(Reply reply) {
    if (reply.status() != 409) {
      keep(reply.created());
    }
  }

  Optional<String> takeLatest() {
    return standing.isEmpty()
        ? Optional.empty()
        : Optional.of(standing.remove(standing.size() - 1));
  }

  /** What statements and suggestions together ask a player to pay, in cents. */
  long askedOf(int player) {
    return sum(asked(), "from", player, "amount");
  }

  void checkNothingIsAsked() {
    String ours = "clubs/" + club.club();
    assertThat(each(model::balanceCents)).containsOnly(0L);
    assertThat(asked()).as("asked of the square").isEmpty();
    for (String id : issued.keySet()) {
      assertThat(read("statements/" + id).get("transfers").findValuesAsText("left"))
          .as("asked of the square")
          .allMatch("0.00"::equals);
    }
    for (String player : club.players()) {
      assertThat(read("players/" + player + "/statement").get("transfers"))
          .as("asked of the square")
          .isEmpty();
    }
    for (NaiveClub.Competition night : model.competitions) {
      assertThat(
              club.post(ours + "/statements?preview=true", "{'competition': '" + night.id + "'}")
                  .ok()
                  .get("transfers"))
          .as("asked of the square")
          .isEmpty();
    }
    assertThat(club.api().get("/" + ours + "/books").page().select("[data-api$=payments]"))
        .as("asked of the square")
        .isEmpty();
  }

  private JsonNode asked() {
    return read("clubs/" + club.club() + "/settlement?keepIssued=true").get("transfers");
  }

  private void keep(JsonNode statement) {
    issued.put(statement.get("id").asText(), statement.get("rows"));
    standing.add(statement.get("id").asText());
  }

  void checkEverything() {
    for (NaiveClub.Game game : model.games) {
      JsonNode state = read("games/" + game.id);
      assertThat(state.get("hands").size()).as("a game's hands").isEqualTo(game.hands.size());
      for (int index = 0; index < game.hands.size(); index++) {
        JsonNode payments = state.get("hands").get(index).get("payments");
        NaiveClub.Hand hand = game.hands.get(index);
        assertThat(each(player -> payments.path(club.players().get(player)).asLong()))
            .as("a game's hands")
            .isEqualTo(each(player -> hand.net(player, game.cap)));
      }
      assertThat(each(player -> state.get("totals").path(club.players().get(player)).asLong()))
          .as("a game's totals")
          .isEqualTo(each(game::total));
      assertThat(state.at("/next/dealer").asText())
          .as("the dealer")
          .isEqualTo(game.finished || game.voided ? "" : club.players().get(game.nextDealer()));
      assertThat(state.get("version").asInt()).as("a game's version").isEqualTo(game.version);
    }
    checkLeague();
    model.competitions.forEach(
        competition ->
            assertThat(
                    column(
                        read("competitions/" + competition.id + "/standings").get("rows"),
                        "points"))
                .as("a night's standings")
                .isEqualTo(
                    each(
                        player ->
                            100L
                                * model.points(
                                    player, game -> game.competition.equals(competition)))));
    assertThat(
            column(
                read("clubs/" + club.club() + "/standings?at=2999-01-01T00:00").get("rows"),
                "points"))
        .as("past standings")
        .isEqualTo(each(player -> 100L * model.points(player, game -> true)));
    issued.forEach(
        (id, rows) ->
            assertThat(read("statements/" + id).get("rows"))
                .as("an issued statement")
                .isEqualTo(rows));
    checkClears(read("clubs/" + club.club() + "/settlement").get("transfers"));
  }

  private void checkClears(JsonNode transfers) {
    assertThat(transfers.size()).isLessThan(NaiveClub.PLAYERS);
    assertThat(
            each(
                player ->
                    sum(transfers, "to", player, "amount")
                        - sum(transfers, "from", player, "amount")))
        .as("transfers")
        .isEqualTo(each(model::balanceCents));
  }

  /** Each player's figure, in hundredths. */
  private List<Long> column(JsonNode rows, String field) {
    return each(player -> sum(rows, "player", player, field));
  }

  private long sum(JsonNode rows, String whose, int player, String field) {
    long hundredths = 0;
    for (JsonNode row : rows) {
      if (row.get(whose).asText().equals(club.players().get(player))) {
        hundredths += new BigDecimal(row.get(field).asText()).movePointRight(2).longValueExact();
      }
    }
    return hundredths;
  }

  private JsonNode read(String path) {
    return club.api().get(path).ok();
  }

  private static List<Long> each(IntToLongFunction figure) {
    return IntStream.range(0, NaiveClub.PLAYERS).mapToLong(figure).boxed().toList();
  }
}
