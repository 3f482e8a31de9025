package org.faanbook.clubs;

import io.quarkus.arc.All;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.faanbook.access.Member;
import org.faanbook.app.Basis;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.NameLookup;
import org.faanbook.app.SameNameAnswer;
import org.faanbook.club.ClubEvent;
import org.faanbook.journal.Author;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.TournamentRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Adding, renaming, merging and erasing players. */
@ApplicationScoped
@Transactional
public class Players {
  private final List<SharedTables> tables;

  Players(@All List<SharedTables> tables) {
    this.tables = tables;
  }

  /**
   * What is asked of an erasure.
   *
   * @param texts the ids of the previewed texts to change; by default those that the preview marks
   * @param basis from the preview
   */
  public record ErasureRequest(@Nullable List<UUID> texts, @Nullable String basis) {}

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
    Optional<Refusal> obstacle = obstacleToMerging(player, into);
    if (obstacle.isPresent()) {
      throw obstacle.get();
    }
    writer.write(new ClubEvent.PlayersMerged(player, into));
  }

  /** Says why two players cannot be one person, if they cannot. */
  public Optional<Refusal> obstacleToMerging(UUID player, UUID into) {
    UUID club = PlayerRow.get(player).clubId;
    PlayerRow.requireMember(club, "player", player);
    PlayerRow.requireMember(club, "into", into);
    if (player.equals(into)) {
      return Optional.of(Fault.BAD_VALUE.at("into", "club.merge-self"));
    }
    Set<UUID> one = Set.copyOf(PlayerRow.aliasesOf(player));
    Set<UUID> other = Set.copyOf(PlayerRow.aliasesOf(into));
    return tables.stream()
        .flatMap(each -> each.competitionOf(club, one, other).stream())
        .findFirst()
        .map(CompetitionRow::get)
        .map(row -> Fault.SHARED_A_TABLE.at("into", "club.shared-a-table", row.name, row.date))
        .or(() -> enteredTogether(club, player, into));
  }

  /** Works out an erasure, to show it or to carry it out. */
  public Erasure erasure(UUID player) {
    requireUnmerged(player);
    return new Erasure(player);
  }

  public void erase(UUID player, ErasureRequest asked, Author author) {
    ClubWriter writer = ClubWriter.openEvenIfClosed(PlayerRow.get(player).clubId, author);
    Erasure erasure = erasure(player);
    Basis.require(asked.basis(), erasure::basis);
    Member.forget(PlayerRow.get(player));
    erasure.carryOut(writer, asked.texts());
  }

  private static Optional<Refusal> enteredTogether(UUID club, UUID player, UUID into) {
    return TournamentRow.ofClub(club).stream()
        .filter(row -> row.tournament().byPlayer().keySet().containsAll(List.of(player, into)))
        .findFirst()
        .map(row -> CompetitionRow.get(row.id).name)
        .map(name -> Fault.SHARED_A_TABLE.at("into", "tournament.both-entered", name));
  }

  private static ClubWriter open(UUID player, Author author) {
    ClubWriter writer = ClubWriter.open(PlayerRow.get(player).clubId, author);
    requireUnmerged(player);
    return writer;
  }

  private static void requireUnmerged(UUID player) {
    if (PlayerRow.get(player).mergedInto != null) {
      throw Fault.UNKNOWN_PLAYER.because("club.was-merged");
    }
  }
}
