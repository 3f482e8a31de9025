package org.faanbook.results;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.faanbook.access.PublicUrl;
import org.faanbook.app.PagePath;
import org.faanbook.competition.Standing;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.Standings;
import org.faanbook.projection.TournamentRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.faanbook.tournament.Measure;

/** A competition in plain text, to paste into a chat. It holds points, never money. */
@ApplicationScoped
public class Summaries {
  private final PublicUrl publicUrl;

  Summaries(PublicUrl publicUrl) {
    this.publicUrl = publicUrl;
  }

  public String of(CompetitionRow competition, Locale locale) {

    StringJoiner text = new StringJoiner("\n", "", "\n");
    text.add(ClubRow.get(competition.clubId).name)
        .add(heading(competition.name, competition.date, locale))
        .add("");
    lines(competition).forEach(line -> text.add(line.in(locale)));
    return text.add("").add(publicUrl.of(PagePath.competition(competition.id))).toString();
  }

  public static String heading(String name, LocalDate date, Locale locale) {
    return StockText.of(name).in(locale)
        + " · "
        + DateTimeFormatter.ofPattern(Message.of("format.date").in(locale), locale).format(date);
  }

  public static Message line(Standing standing) {
    return Message.of(
        "summary.line",
        standing.rank(),
        standing.name(),
        signed(standing.form().points()),
        standing.form().wins());
  }

  private static List<Message> lines(CompetitionRow competition) {
    if (competition.voided()) {
      return List.of(Message.of("void.summary"));
    }
    if (TournamentRow.read(competition).format().rankBy() == Measure.TABLE_POINTS) {
      LoadedTournament loaded = LoadedTournament.of(competition.id);
      return loaded.placings().stream()
          .map(
              each ->
                  Message.of(
                      "ranking.summary-line",
                      each.rank(),
                      loaded.names().of(each.player()),
                      each.tablePoints().rounded(),
                      signed(each.points().rounded())))
          .toList();
    }
    return Standings.ofCompetition(competition).stream().map(Summaries::line).toList();
  }

  private static String signed(Points points) {
    return (points.signum() > 0 ? "+" : "") + points;
  }
}
