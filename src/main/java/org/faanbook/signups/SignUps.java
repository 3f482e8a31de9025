package org.faanbook.signups;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.app.ClubWriter;
import org.faanbook.books.BookEntries;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.SignUpEvent;
import org.faanbook.director.Entrants;
import org.faanbook.journal.Author;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.Money;
import org.faanbook.play.Competitions;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Movements;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Queries;
import org.faanbook.projection.TournamentRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Saying yes or no, and turning those who said yes into a night's players or a tournament's
 * entrants.
 */
@ApplicationScoped
@Transactional
public class SignUps {
  /** Every answer stays in the log for good, so a member may change theirs only so often. */
  static final int MAX_ANSWERS = 20;

  private final Competitions competitions;
  private final Entrants entrants;
  private final BookEntries books;

  SignUps(Competitions competitions, Entrants entrants, BookEntries books) {
    this.competitions = competitions;
    this.entrants = entrants;
    this.books = books;
  }

  /**
   * Whether members may still answer: until the night is over, or the tournament's first round is
   * seated.
   */
  public static boolean isOpen(CompetitionRow competition, Instant now) {
    return competition.signUp
        && !competition.voided()
        && competition.sealHash == null
        && !competition.date.isBefore(
            Movements.nightOf(now, ClubRow.get(competition.clubId).timeZone))
        && (competition.kind == CompetitionKind.NIGHT || competition.games == 0);
  }

  /**
   * Records a member's own answer. Repeating an answer changes nothing, so it loses nobody their
   * place.
   */
  public void answer(UUID id, UUID player, boolean coming, Author author) {
    ClubWriter writer = open(id, author);
    if (!isOpen(CompetitionRow.get(id), author.clock().instant())) {
      throw Fault.OUT_OF_TURN.because("signup.closed");
    }
    // The member was identified before the lock was taken, and may have been merged since.
    UUID account = PlayerRow.accountOf(player);
    if (SignUpRow.of(id, account)
        .filter(row -> row.coming != coming && row.answers >= MAX_ANSWERS)
        .isPresent()) {
      throw Fault.LIMIT_REACHED.because("signup.too-many-answers", MAX_ANSWERS);
    }
    record(writer, id, account, coming);
  }

  /** Records an answer that an organiser was given, even after the sign-up has closed. */
  public void answerFor(UUID id, UUID player, boolean coming, Author author) {
    ClubWriter writer = open(id, author);
    PlayerRow.requireMember(writer.club(), "player", player);
    if (!CompetitionRow.get(id).signUp) {
      throw Fault.OUT_OF_TURN.because("signup.closed");
    }
    record(writer, id, player, coming);
  }

  /**
   * Marks players as present at a night, or enters them in a tournament and charges its fee.
   * Whoever has been admitted already is passed over, so doing it twice charges nobody twice.
   *
   * @param chosen by default, everybody who has a place
   */
  public void admit(UUID id, @Nullable List<UUID> chosen, Author author) {
    ClubWriter writer = open(id, author);
    CompetitionRow competition = CompetitionRow.get(id);
    SignUpList list = SignUpList.of(competition);
    List<SignUpList.Line> lines =
        chosen == null
            ? list.with(SignUpStatus.COMING)
            : chosen.stream().distinct().map(player -> signedUp(list, player)).toList();
    List<UUID> players =
        lines.stream().filter(line -> !line.admitted()).map(SignUpList.Line::player).toList();
    if (players.isEmpty()) {
      return;
    }
    if (competition.kind == CompetitionKind.NIGHT) {
      competitions.attend(id, new Competitions.AttendanceChange(players, null, null, null), author);
    } else {
      entrants.enter(id, new Entrants.NewEntrants(players, null, null, false, null), author);
    }
    Money fee = competition.entryFee();
    Set<UUID> charged = fee == null ? Set.of() : charged(competition);
    for (UUID player : players) {
      UUID entry = fee == null || charged.contains(player) ? null : charge(writer, id, player, fee);
      writer.write(new SignUpEvent.Admitted(id, player, entry));
      writer.flush();
    }
  }

  /** An entrant who is taken off the list is not coming, so their place and fee are freed. */
  void release(@Observes Entrants.Removed removed) {
    UUID id = removed.tournament();
    ClubWriter writer = open(id, removed.author());
    for (UUID player : removed.players()) {
      if (SignUpRow.of(id, player).filter(row -> row.admitted).isPresent()) {
        record(writer, id, player, false);
      }
    }
  }

  private void record(ClubWriter writer, UUID id, UUID player, boolean coming) {
    Optional<SignUpRow> earlier = SignUpRow.of(id, player);
    if (earlier.filter(row -> row.coming == coming).isPresent()) {
      return;
    }
    boolean admitted = earlier.filter(row -> row.admitted).isPresent();
    UUID fee = earlier.map(row -> row.feeId).orElse(null);
    // The answer comes first, so that removing the entrant finds nothing left to release.
    writer.write(new SignUpEvent.Answered(id, player, coming));
    if (admitted) {
      undoAdmission(CompetitionRow.get(id), player, fee, writer.author());
    }
  }

  private void undoAdmission(
      CompetitionRow competition, UUID player, @Nullable UUID fee, Author author) {
    List<UUID> leaving = List.of(player);
    if (competition.kind == CompetitionKind.NIGHT) {
      competitions.attend(
          competition.id, new Competitions.AttendanceChange(null, leaving, null, null), author);
    } else if (TournamentRow.read(competition).byPlayer().containsKey(player)) {
      entrants.remove(competition.id, leaving, author);
    }
    if (fee != null && BookEntryRow.get(fee).reversedAt == null) {
      books.reverse(fee, Message.of("stock.not-coming").inEnglish(), author);
    }
  }

  /** Each player's fee is an entry of its own, so that one can be reversed without the rest. */
  private UUID charge(ClubWriter writer, UUID competition, UUID player, Money fee) {
    return books.enter(
        writer.club(),
        new BookEntries.NewEntry(
            EntryKind.ENTRY_FEE,
            List.of(player),
            fee.toString(),
            null,
            null,
            null,
            competition,
            null,
            null),
        writer.author());
  }

  /** Those whose fee for this tournament is in the books already, however it got there. */
  private static Set<UUID> charged(CompetitionRow competition) {
    String debtors =
        """
        select l.debitId from BookLineRow l join BookEntryRow e on e.id = l.entryId
        where e.clubId = ?1 and e.competitionId = ?2 and e.kind = ?3 and e.reversedAt is null""";
    return Queries.of(debtors, UUID.class, competition.clubId, competition.id, EntryKind.ENTRY_FEE)
        .getResultList()
        .stream()
        .map(PlayerRow::accountOf)
        .collect(Collectors.toSet());
  }

  private static SignUpList.Line signedUp(SignUpList list, UUID player) {
    return list.lineOf(player)
        .filter(line -> line.status() != SignUpStatus.NOT_COMING)
        .orElseThrow(() -> Fault.UNKNOWN_PLAYER.at("players", "signup.not-signed-up"));
  }

  private static ClubWriter open(UUID id, Author author) {
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(id).clubId, author);
    CompetitionRow.get(id).requireUnfinished();
    return writer;
  }
}
