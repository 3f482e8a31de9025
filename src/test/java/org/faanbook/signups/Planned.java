package org.faanbook.signups;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.TournamentDay;

/** A competition a week from now, in a club with six players who each have a member link. */
public record Planned(Night night, String id, List<Api> members) {
  static final LocalDate DATE = LocalDate.now(ZoneId.of("Asia/Hong_Kong")).plusWeeks(1);

  public static Planned with(String terms) {
    return in(
        Night.start(
            Api.administrator(),
            "'rules': 'hkma'",
            "private",
            "Mei",
            "José",
            "陳大文",
            "Peter",
            "Wing",
            "Sam"),
        terms);
  }

  public static Planned in(Night night, String terms) {
    String id =
        night
            .post(
                "clubs/" + night.club() + "/competitions",
                "{'name': 'Next', 'date': '%s', 'signUp': true, %s}".formatted(DATE, terms))
            .id();
    return new Planned(night, id, night.players().stream().map(Members::api).toList());
  }

  public String path() {
    return "competitions/" + id;
  }

  public Api member(char player) {
    return members.get(player - 'A');
  }

  public Reply answer(char player, boolean coming) {
    return member(player).post(path() + "/sign-ups", "{'coming': " + coming + "}");
  }

  public void yesFrom(String players) {
    players.chars().forEach(player -> answer((char) player, true).ok());
  }

  public Reply post(String below, String body) {
    return night.post(path() + "/" + below, body);
  }

  /** Those who are coming, who wait and who said no, each in order, such as "AB/C/D". */
  public String list() {
    JsonNode rows = night.api().get(path() + "/sign-ups").ok().get("rows");
    return Stream.of("coming", "waiting", "not-coming")
        .map(
            status ->
                TournamentDay.each(rows)
                    .filter(row -> row.get("status").asText().equals(status))
                    .map(
                        row ->
                            Character.toString(
                                'A' + night.players().indexOf(row.get("player").asText())))
                    .collect(Collectors.joining()))
        .collect(Collectors.joining("/"));
  }
}
