package org.faanbook.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RetriesAndRacesTest {
  private static final String FIRST_HAND =
      "{'type': 'win', 'winner': 'A', 'discarder': 'B', 'faan': 3, 'number': 1, 'version': 1}";

  private final String key = UUID.randomUUID().toString();

  @Test
  void aLostReplyIsSentAgainAndRecordsNothing() {
    Night night = Night.under("'hkma'");
    Night phone = night.as(night.api().keyed(key));
    Reply first = phone.log(FIRST_HAND);
    night.play(win('B', 'C', 3));

    Reply again =
        phone.log(
            "{ 'version': 1, 'number': 1, 'faan': 3, 'discarder': 'B', 'winner': 'A', 'type': 'win' }");

    assertThat(again.created()).isEqualTo(first.created());
    assertThat(again.response().header("Location")).isEqualTo(first.response().header("Location"));
    assertThat(night.state().get("hands")).hasSize(2);
  }

  @Test
  void aKeyServesOneRequestAndOnlyItsOwner() {
    Night night = Night.under("'hkma'");
    Night phone = night.as(night.api().keyed(key));
    phone.log(win('A', 'B', 2)).refused(422, "below-minimum");
    phone.log(win('A', 'B', 3)).created();

    phone.log(win('A', 'B', 4)).refused(422, "idempotency-key-reused");
    night
        .anotherGame()
        .as(phone.api())
        .log(win('A', 'B', 3))
        .refused(422, "idempotency-key-reused");
    night.as(Api.anyone().keyed(key)).log(win('A', 'B', 3)).refused(401, "unauthenticated");
    night.as(night.api().keyed("k".repeat(256))).log(win('A', 'B', 3)).refused(400, "bad-field");
    assertThat(night.standings()).isEqualTo("32 -32 0 0");
  }

  @Test
  void everyKindOfWriteHappensOnceEvenWhenItsRetriesRace() {
    Night night = Night.under("'hkma'");
    night.play(win('A', 'B', 3), win('A', 'B', 3));
    String club = "clubs/" + night.club();
    int events = night.events().size();
    Map<String, String> writes = new LinkedHashMap<>();
    writes.put("clubs", "{'name': 'Once'}");
    writes.put(club + "/players", "{'name': 'Once'}");
    writes.put(club + "/competitions", "{'name': 'Once', 'rules': 'hkma'}");
    writes.put("competitions/" + night.competition() + "/games", "{'seats': ['A', 'B', 'C', 'D']}");
    writes.put("games/" + night.game() + "/hands", win('A', 'C', 3));
    writes.put(
        "games/" + night.game() + "/hands/1/corrections", "{'reason': 'Once', 'void': true}");
    writes.put(club + "/payments", "{'from': 'B', 'to': 'A', 'amount': '1'}");

    writes.forEach(
        (path, body) -> {
          Night phone = night.as(night.api().keyed(UUID.randomUUID().toString()));
          assertThat(
                  Api.race(6, runner -> phone.post(path, body)).stream()
                      .map(Reply::created)
                      .distinct())
              .as(path)
              .hasSize(1);
        });

    assertThat(night.events()).hasSize(events + writes.size() - 1);
  }

  @Test
  void ofPhonesSendingTheSameNumberOneIsStoredAndTheOthersAreShownIt() {
    Night night = Night.under("'hkma'");

    List<Reply> replies =
        Api.race(8, runner -> night.log(FIRST_HAND.replace(", 'version': 1", "")));

    assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSize(1);
    assertThat(replies)
        .filteredOn(reply -> reply.status() != 201)
        .allSatisfy(
            reply -> assertThat(reply.refused(409, "stale-game").at("/game/hands")).hasSize(1));
    assertThat(night.standings()).isEqualTo("32 -32 0 0");
  }

  @Test
  void twoPeopleVoidingOneHandVoidOneHand() {
    Night night = Night.under("'hkma'");
    night.play(win('A', 'B', 3), win('A', 'C', 3), win('A', 'D', 3));

    List<Reply> replies = Api.race(2, runner -> night.correct(2, "'void': true, 'version': 4"));

    assertThat(replies).extracting(Reply::status).containsExactlyInAnyOrder(201, 409);
    assertThat(night.standings()).isEqualTo("64 -32 0 -32");
  }

  @Test
  void theVersionCatchesWhatTheNumberCannot() {
    Night night = Night.under("'hkma'");
    night.play(win('A', 'B', 3));
    night.correct(1, "'void': true").created();

    assertThat(night.log(FIRST_HAND).refused(409, "stale-game").get("field").asText())
        .isEqualTo("version");
  }

  @Test
  void manyTablesAndARebuildAtOnceLoseNothing() {
    Night night = Night.under("'hkma'");
    List<Night> tables =
        List.of(night, night.anotherGame(), night.anotherGame(), night.anotherGame());

    Api.race(
        13,
        runner -> {
          if (runner == 12) {
            return night.post("admin/rebuild?club=" + night.club(), "").expect(200);
          }
          IntStream.range(0, 20).forEach(hand -> tables.get(runner % 4).play(win('A', 'B', 3)));
          return null;
        });

    assertThat(night.standings()).isEqualTo("7680 -7680 0 0");
    assertThat(night.balances()).isEqualTo("7680.00 -7680.00 0.00 0.00");
    assertThat(night.events())
        .extracting(event -> event.get("seq").asInt())
        .isEqualTo(IntStream.rangeClosed(1, 250).boxed().toList());
  }
}
