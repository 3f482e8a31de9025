package org.faanbook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import javax.sql.DataSource;
import org.faanbook.app.Ids;
import org.faanbook.testing.Api;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Room;
import org.faanbook.testing.Sql;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/**
 * One club uses house play, sign-ups, disputes and claims, with markup and one player's name in
 * every text. After each upheaval, every page that an organiser or a member can reach must still
 * open.
 */
@QuarkusTest
class NewPartsTogetherTest {
  private static final String NAME = "Zebedee";
  private static final String TEXT = "<i id=typed>" + NAME + "</i>";

  @Inject DataSource database;

  private final Night night =
      Night.start(
          Api.administrator().with("Accept-Language", "en"),
          "'stake': '1', 'signUp': true, 'venue': '%1$s', 'notes': '%1$s', 'rules': {'base': 'hkma', 'housePatterns': [{'id': 'kong', 'name': '%1$s', 'faan': 1}]}"
              .formatted(TEXT),
          "private",
          NAME,
          "José",
          "陳大文",
          "Peter",
          "May",
          "Twin");
  private final String club = "clubs/" + night.club();
  private final String competition = "competitions/" + night.competition();
  private final String player = "players/" + night.players().get(0);
  private final Api member = Members.api(night.players().get(0));
  private final Api other = Members.api(night.players().get(1));

  @Test
  void everyPageOpensAfterEachUpheavalAndAnErasureLeavesNoName() throws SQLException {
    useEverything();
    String statement = write(night.api(), club + "/statements", "{}").id();
    write(
            night.api(),
            competition + "/amend",
            "{'reason': 'TEXT', 'rules': {'base': 'hkma', 'cap': 5}}")
        .ok();
    write(
            night.api(),
            "games/" + night.game() + "/hands/1/corrections",
            "{'reason': 'TEXT', 'replacement': {'type': 'win', 'winner': 'A', 'discarder': 'D', 'called': ['half-flush', 'kong']}}")
        .created();
    write(night.api(), "statements/" + statement + "/withdraw", "{'reason': 'TEXT'}").ok();
    write(night.api(), player + "/merge", "{'into': 'F'}").ok();
    openEveryPage();

    write(night.api(), competition + "/void", "{'reason': 'TEXT'}").ok();
    assertThat(tablesThatHoldTheName()).contains("kept_text", "receipt", "access_key");
    String erase = "players/" + night.players().get(5) + "/erase";
    JsonNode texts = night.post(erase + "?preview=true", "").ok().get("texts");
    assertThat(texts.findValuesAsText("kind")).containsOnly("note", "name");
    night.post(erase, "{'texts': " + texts.findValues("id") + "}").ok();

    assertThat(tablesThatHoldTheName()).isNull();
    member.get("me").expect(401);
    night.verify();
    openEveryPage();
  }

  private void useEverything() {
    String game = "games/" + night.game();
    write(night.api(), club + "/side-buttons", "{'name': 'TEXT', 'kind': 'each-pays', 'points': 2}")
        .ok();
    write(member, competition + "/sign-ups", "{'coming': true}").ok();
    String hand =
        write(
                member,
                game + "/hands",
                "{'type': 'win', 'winner': 'A', 'discarder': 'B', 'called': ['half-flush', 'kong'], 'note': 'TEXT'}")
            .id();
    write(
            member,
            game + "/hands",
            "{'type': 'win', 'winner': 'A', 'discarder': 'B', 'called': ['half-flush', 'kong']}")
        .created();
    write(member, game + "/hands", "{'type': 'draw', 'note': 'TEXT'}").created();
    write(member, game + "/hands/3/corrections", "{'reason': 'TEXT', 'void': true}").created();
    write(member, game + "/hands/3/corrections", "{'reason': 'TEXT', 'restore': true}").created();
    String side =
        write(member, game + "/side-payments", "{'reason': 'TEXT', 'points': {'A': 2, 'C': -2}}")
            .id();
    write(other, "side-payments/" + side + "/void", "{'reason': 'TEXT'}").ok();
    String dispute = write(other, "hands/" + hand + "/disputes", "{'reason': 'TEXT'}").id();
    write(
            night.api(),
            "disputes/" + dispute + "/decide",
            "{'outcome': 'dismissed', 'ruling': 'TEXT'}")
        .ok();
    write(member, "hands/" + hand + "/disputes", "{'reason': 'TEXT'}").created();
    write(member, player + "/pay-by", "{'payBy': 'TEXT'}").ok();
    write(other, club + "/payment-claims", "{'to': 'A', 'amount': '1'}").created();
    write(night.api(), game + "/finish", "").ok();
    String ask = "joining-links/" + Members.joiningLink(night.club()) + "/requests";
    write(Api.anyone(), ask, "{'name': '" + NAME + "'}").created();

    Api table = Room.link(night.club(), 1);
    String dropIn =
        "games/"
            + write(table, competition + "/games", "{'seats': ['A', 'B', 'C'], 'dropIn': true}")
                .id();
    write(
            table,
            dropIn + "/hands",
            "{'type': 'win', 'winner': 'C', 'selfDraw': true, 'hand': {'sets': [{'tiles': '123456789m'}, {'tiles': '777z'}, {'tiles': '11z'}]}}")
        .created();
    write(table, dropIn + "/side-payments", "{'reason': 'TEXT', 'points': {'A': -1, 'B': 1}}")
        .created();
    write(table, dropIn + "/chairs", "{'leaving': 'A', 'taking': 'F'}").ok();
    write(table, dropIn + "/hands", Night.win('F', 'C', 4)).created();
  }

  /** Each write has a key, so that its answer is stored too. */
  private Reply write(Api who, String path, String body) {
    return night.as(who.keyed(UUID.randomUUID().toString())).post(path, body.replace("TEXT", TEXT));
  }

  private void openEveryPage() {
    assertThat(crawl(night.api(), "/" + club)).anyMatch(path -> path.startsWith("/hands/"));
    assertThat(crawl(other, "/" + club + "/me")).contains("/" + competition);
  }

  /** Follows every link within the club, and returns the addresses. */
  private Set<String> crawl(Api reader, String start) {
    Set<String> seen = new HashSet<>(Set.of(start));
    Deque<String> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      String path = waiting.remove();
      Reply reply = reader.get(path);
      assertThat(reply.status()).as(path).isLessThan(500);
      if (reply.status() == 200 && reply.response().contentType().startsWith("text/html")) {
        Document page = reply.page();
        assertThat(page.select("#typed")).as(path).isEmpty();
        page.select("a[href], [hx-get]").stream()
            .map(
                link ->
                    link.attr(link.hasAttr("href") ? "href" : "hx-get").replaceFirst("[?#].*", ""))
            .filter(link -> link.matches("/.*" + Ids.PATTERN + ".*") && seen.add(link))
            .forEach(waiting::add);
      }
    }
    return seen;
  }

  private String tablesThatHoldTheName() throws SQLException {
    return Sql.run(
        database,
        """
        with tables as materialized (
          select table_name from information_schema.columns
          where table_schema = current_schema() and column_name = 'club_id')
        select string_agg(table_name::text, ', ') from tables
        where query_to_xml(format('select * from %%I where club_id = %%L', table_name, '%s'), false, false, '')::text ilike '%%%s%%'"""
            .formatted(night.club(), NAME));
  }
}
