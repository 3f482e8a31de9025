package org.faanbook.signups;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.StringReader;
import java.time.LocalDate;
import java.util.List;
import net.fortuna.ical4j.data.CalendarBuilder;
import net.fortuna.ical4j.model.component.VEvent;
import org.faanbook.testing.Api;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CalendarTest {
  private static List<VEvent> events(Reply feed) throws Exception {
    assertThat(feed.expect(200).response().contentType()).startsWith("text/calendar");
    return new CalendarBuilder().build(new StringReader(feed.text())).getComponents("VEVENT");
  }

  private static String value(VEvent event, String property) {
    return event.getRequiredProperty(property).getValue();
  }

  /**
   * Vancouver's clocks went from UTC−8 to UTC−7 at 02:00 on 9 March 2025, so that day had no 02:30.
   */
  @Test
  void eachNightStartsAtTheClubsOwnTimeAcrossDaylightSaving() throws Exception {
    Api api = Api.administrator();
    String club =
        "clubs/" + api.post("clubs", "{'name': 'West', 'timeZone': 'America/Vancouver'}").id();
    api.post(club + "/competitions", "{'name': 'No time', 'date': '2025-03-01'}").created();
    api.post(club + "/competitions", "{'name': 'Gap', 'date': '2025-03-09', 'startsAt': '02:30'}")
        .created();
    api.post(
            club + "/competitions", "{'name': 'Winter', 'date': '2025-03-07', 'startsAt': '19:30'}")
        .created();
    api.post(
            club + "/competitions", "{'name': 'Summer', 'date': '2025-03-14', 'startsAt': '19:30'}")
        .created();
    api.post(
            "competitions/" + api.post(club + "/competitions", "{'name': 'Off'}").id() + "/void",
            "{'reason': 'Off'}")
        .ok();

    assertThat(events(Api.anyone().get(club + "/calendar.ics")))
        .extracting(event -> value(event, "SUMMARY") + " " + value(event, "DTSTART"))
        .containsExactly(
            "Summer 20250315T023000Z",
            "Gap 20250309T103000Z",
            "Winter 20250308T033000Z",
            "No time 20250301");
  }

  @Test
  void whatPeopleTypeStaysTextInLinesOfAtMost75Bytes() throws Exception {
    String venue = "a,b;c:" + "𨋢".repeat(40) + "雀".repeat(40);
    Planned next =
        Planned.with(
            "'venue': '" + venue + "', 'notes': 'C:\\\\new\\r\\nEND:VEVENT\\nBEGIN:VEVENT'");
    Reply feed = next.member('A').get("clubs/" + next.night().club() + "/calendar.ics");

    List<VEvent> events = events(feed);
    assertThat(events).hasSize(2);
    assertThat(value(events.get(0), "LOCATION")).isEqualTo(venue);
    assertThat(feed.text().replace("\r\n ", ""))
        .contains("DESCRIPTION:C:\\\\new\\nEND:VEVENT\\nBEGIN:VEVENT\r\n");
    assertThat(feed.text().split("\r\n"))
        .allSatisfy(line -> assertThat(line.getBytes(UTF_8).length).isLessThanOrEqualTo(75));
  }

  @Test
  void aMemberOfAPrivateClubSubscribesWithAnAddressThatOpensNothingElse() throws Exception {
    Planned next = Planned.with("'weekly': true");
    String club = "clubs/" + next.night().club();
    String path =
        Visitor.pathOf(
            next.member('A').get("/" + club + "/me").page().select("#calendar-address").val());
    Api.anyone().get(club + "/calendar.ics").expect(404);

    assertThat(events(Api.anyone().get(path)))
        .filteredOn(event -> event.getProperty("STATUS").isPresent())
        .extracting(
            event ->
                LocalDate.parse(
                    value(event, "DTSTART"), java.time.format.DateTimeFormatter.BASIC_ISO_DATE))
        .hasSize(8)
        .startsWith(Planned.DATE.plusWeeks(1));
    String token = path.replaceAll(".*/|\\.ics", "");
    Api.anyone().bearing(token).get("me").expect(401);
    Api.anyone().get(path.replace(token, "0".repeat(token.length()))).expect(404);

    next.night().post("players/" + next.night().players().get(0) + "/member-links/revoke", "").ok();
    Api.anyone().get(path).expect(404);
  }

  @Test
  void aClosedClubsWeeklyNightIsNoLongerExpected() throws Exception {
    Planned next = Planned.with("'weekly': true");
    String club = "clubs/" + next.night().club();
    next.night().post(club + "/close", "").ok();

    assertThat(events(next.night().api().get(club + "/calendar.ics")))
        .isNotEmpty()
        .noneMatch(event -> event.getProperty("STATUS").isPresent());
  }
}
