package org.faanbook.clubs;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.NameLookup;
import org.faanbook.app.SameNameAnswer;
import org.faanbook.club.ClubEvent;
import org.faanbook.journal.Author;
import org.faanbook.journal.KeptText;
import org.faanbook.journal.Receipt;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.TournamentRow;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Adding, renaming, merging and erasing players. */
@ApplicationScoped
@Transactional
public class Players {

  public UUID add(UUID club, String name, Author author) {
    return add(club, name, null, author);
  }

  /** Returns a player whom the club has already, if the answers say that it is the same person. */
  public UUID add(UUID club, String name, @Nullable List<SameNameAnswer> sameNames, Author author) {
    return new NameLookup(ClubWriter.open(club, author), sameNames)
        .add("name", TypedText.name("name", name));
  }

  public void rename(UUID player, String name, Author author) {
    ClubWriter writer = open(player, author);
    writer.write(
        new ClubEvent.PlayerRenamed(player, writer.keepName(player, TypedText.name("name", name))));
  }

  public void merge(UUID player, UUID into, Author author) {
    ClubWriter writer = open(player, author);
    PlayerRow.requireMember(writer.club(), "into", into);
    if (player.equals(into)) {
      throw Fault.BAD_VALUE.at("into", "club.merge-self");
    }
    for (PlayerRow alias : PlayerRow.withAliases(player)) {
      for (GameRow game : GameRow.playedBy(writer.club(), alias.id)) {
        if (game.players.stream().map(PlayerRow::accountOf).anyMatch(into::equals)) {
          CompetitionRow competition = CompetitionRow.get(game.competitionId);
          throw Fault.SHARED_A_TABLE.at(
              "into", "club.shared-a-table", game.number, competition.name, competition.date);
        }
      }
    }
    for (TournamentRow row : TournamentRow.ofClub(writer.club())) {
      if (row.tournament().byPlayer().keySet().containsAll(List.of(player, into))) {
        throw Fault.SHARED_A_TABLE.at(
            "into", "tournament.both-entered", CompetitionRow.get(row.id).name);
      }
    }
    writer.write(new ClubEvent.PlayersMerged(player, into));
  }

  /** Overwrites every name that they have had, also where a reason or a receipt quotes it. */
  public void erase(UUID player, Author author) {
    ClubWriter writer = open(player, author);
    String mark = "#" + player.toString().substring(0, 4);
    Set<String> quoted = new HashSet<>();
    List<KeptText> reasons = KeptText.remarksIn(writer.club());
    for (KeptText name : KeptText.namesOf(PlayerRow.aliasesOf(player))) {
      // Whole words only, where the script has words: erasing "Sam" leaves "same" alone.
      Pattern mention =
          Pattern.compile(
              "(?<!\\p{IsLatin})"
                  + Pattern.quote(name.text)
                  + "(?!\\p{IsLatin})|(?!\\p{IsLatin})"
                  + Pattern.quote(name.text),
              Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
      for (KeptText reason : reasons) {
        if (mention.matcher(reason.text).find()) {
          quoted.add(reason.text);
          reason.text = mention.matcher(reason.text).replaceAll(mark);
        }
      }
      quoted.add(name.text);
      name.text = mark;
    }
    Receipt.forgetQuoting(writer.club(), quoted::contains);
    writer.write(new ClubEvent.PlayerErased(player, writer.keepName(player, mark)));
  }

  private static ClubWriter open(UUID player, Author author) {
    ClubWriter writer = ClubWriter.open(PlayerRow.get(player).clubId, author);
    if (PlayerRow.get(player).mergedInto != null) {
      throw Fault.UNKNOWN_PLAYER.because("club.was-merged");
    }
    return writer;
  }
}
