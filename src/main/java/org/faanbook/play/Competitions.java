package org.faanbook.play;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.api.PresetOrOptions;
import org.faanbook.app.ClubPlayers;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.Dates;
import org.faanbook.app.NameLookup;
import org.faanbook.app.PlayerRatings;
import org.faanbook.app.SameNameAnswer;
import org.faanbook.competition.AttendanceChanged;
import org.faanbook.competition.CompetitionCreated;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.RatedDraw;
import org.faanbook.competition.TableDraw;
import org.faanbook.competition.TableSizes;
import org.faanbook.journal.Author;
import org.faanbook.ledger.NamedStake;
import org.faanbook.projection.Attendance;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HouseNames;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Tablemates;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.seating.Plans;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Starting a competition, noting who is there, and drawing them to tables. */
@ApplicationScoped
@Transactional
public class Competitions {

  private static final int MAX_GUESTS = 200;
  private static final int MAX_TABLES_DRAWN = 128;

  /** One meeting tonight outweighs any number on the nights before. */
  private static final int TONIGHT = 100;

  private static final int NIGHTS_REMEMBERED = 3;

  private final Games games;
  private final PlayerRatings ratings;

  Competitions(Games games, PlayerRatings ratings) {
    this.ratings = ratings;
    this.games = games;
  }

  /**
   * What is asked of a new competition.
   *
   * @param rules by default those of {@code sameAs}, or else the club's
   * @param sameAs a competition whose kind, rules and stake are the defaults
   * @param guests names of new players who are present
   * @param sameNames if given, even empty, a doubtful name is asked about and not guessed
   */
  public record NewCompetition(
      String name,
      @Nullable CompetitionKind kind,
      @PresetOrOptions @Nullable RuleOptions rules,
      @Nullable String stake,
      @Nullable LocalDate date,
      @Nullable Integer plannedRounds,
      @Nullable UUID sameAs,
      @Nullable List<UUID> present,
      @Nullable List<String> guests,
      @Nullable List<SameNameAnswer> sameNames,
      @Nullable String startsAt,
      @Nullable String venue,
      @Nullable String notes,
      @Nullable Integer places,
      @Nullable Boolean signUp,
      @Nullable String entryFee,
      @Nullable Boolean weekly) {
    /** A competition with no guests and no announcement. */
    public NewCompetition(
        String name,
        @Nullable CompetitionKind kind,
        @Nullable RuleOptions rules,
        @Nullable String stake,
        LocalDate date,
        @Nullable Integer plannedRounds,
        @Nullable UUID sameAs,
        @Nullable List<UUID> present) {
      this(
          name,
          kind,
          rules,
          stake,
          date,
          plannedRounds,
          sameAs,
          present,
          null,
          null,
          null,
          null,
          null,
          null,
          null,
          null,
          null);
    }

    NewAnnouncement announcement() {
      return new NewAnnouncement(startsAt, venue, notes, places, signUp, entryFee, weekly);
    }
  }

  /**
   * Who came and who went. A guest is a name: a new player, unless somebody of that name is away.
   */
  @Schema(name = "Attendance")
  public record AttendanceChange(
      @Nullable List<UUID> arrived,
      @Nullable List<UUID> left,
      @Nullable List<String> guests,
      @Nullable List<SameNameAnswer> sameNames) {}

  public UUID create(UUID clubId, NewCompetition asked, Author author) {
    ClubWriter writer = ClubWriter.open(clubId, author);
    ClubRow club = ClubRow.get(clubId);
    Optional<CompetitionRow> last =
        Optional.ofNullable(asked.sameAs()).map(id -> earlier(clubId, id));
    CompetitionKind kind =
        requireNonNullElse(asked.kind(), last.map(row -> row.kind).orElse(CompetitionKind.NIGHT));
    RuleOptions options = asked.rules();
    Rules rules =
        options == null
            ? last.map(CompetitionRow::rules).orElseGet(() -> kind.usual(club.rules()))
            : Refusal.within("rules", () -> kind.rules(options));
    CompetitionCreated created =
        new CompetitionCreated(
            UUID.randomUUID(),
            writer.keep(TypedText.name("name", asked.name())),
            kind,
            Dates.check("date", requireNonNullElse(asked.date(), writer.today())),
            asked.stake() == null
                ? last.map(CompetitionRow::stake).orElse(kind.usualStake())
                : NamedStake.parse("stake", asked.stake(), rules.tariff()),
            HouseNames.forEvent(rules, writer::keep),
            plannedRounds(asked.plannedRounds(), kind));
    writer.write(created);
    asked.announcement().write(writer, CompetitionRow.get(created.competition()));
    attend(
        created.competition(),
        new AttendanceChange(
            ClubPlayers.require(clubId, "present", asked.present()),
            null,
            asked.guests(),
            asked.sameNames()),
        author);
    return created.competition();
  }

  /** Replaces the whole announcement, so whatever the request leaves out is cleared. */
  public void announce(UUID competition, NewAnnouncement asked, Author author) {
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(competition).clubId, author);
    CompetitionRow row = CompetitionRow.get(competition);
    row.requireNotVoid();
    asked.write(writer, row);
  }

  public void attend(UUID competition, AttendanceChange asked, Author author) {
    UUID club = CompetitionRow.get(competition).clubId;
    List<String> guests = requireNonNullElse(asked.guests(), List.of());
    if (guests.size() > MAX_GUESTS) {
      throw Fault.BAD_VALUE.at("guests", "limit.guests", MAX_GUESTS);
    }
    ClubWriter writer = ClubWriter.open(club, author);
    CompetitionRow.get(competition).requireNotVoid();
    NameLookup names = new NameLookup(writer, asked.sameNames());
    List<UUID> arrived = new ArrayList<>(ClubPlayers.require(club, "arrived", asked.arrived()));
    Set<UUID> here = new HashSet<>(Attendance.of(competition).present());
    here.addAll(arrived);
    for (String guest : guests) {
      UUID player = names.findOrAdd("guests", TypedText.name("guests", guest), here);
      if (here.add(player)) {
        arrived.add(player);
      }
    }
    List<UUID> left = ClubPlayers.require(club, "left", asked.left());
    if (!arrived.isEmpty() || !left.isEmpty()) {
      writer.write(new AttendanceChanged(competition, arrived, left));
    }
  }

  /** Opens as many tables as the waiting list fills, up to a number. Returns the new games. */
  public List<UUID> draw(
      UUID competition,
      @Nullable Integer mostTables,
      @Nullable RatedDraw byRating,
      boolean threes,
      Author author) {
    Comparator<UUID> strongestFirst =
        byRating == null
            ? Comparator.comparingInt(unused -> 0)
            : ratings.strongestFirst(CompetitionRow.get(competition).clubId);
    int most =
        Range.check(
            "tables", requireNonNullElse(mostTables, MAX_TABLES_DRAWN), 1, MAX_TABLES_DRAWN);
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(competition).clubId, author);
    CompetitionRow.get(competition).requireNotVoid();
    List<UUID> waiting = Attendance.of(competition).waiting();
    if (threes && CompetitionRow.get(competition).kind != CompetitionKind.NIGHT) {
      throw Fault.BAD_VALUE.at("threePlayerTables", "game.four-players");
    }
    int seated = TableSizes.seated(waiting.size(), most, threes);
    if (seated == 0) {
      throw Fault.TOO_FEW_WAITING.because("competition.too-few-waiting", waiting.size());
    }
    List<UUID> players = new ArrayList<>(waiting.subList(0, seated));
    Random random = new Random();
    Collections.shuffle(players, random);
    players.sort(strongestFirst);
    return (byRating == null
            ? meetings(writer.club(), competition).draw(players, random)
            : byRating.seat(players, random))
        .stream().map(seats -> games.start(competition, seats, author)).toList();
  }

  private static TableDraw meetings(UUID club, UUID competition) {
    Map<UUID, Integer> weights = new HashMap<>();
    CompetitionRow.begun(club)
        .range(0, NIGHTS_REMEMBERED)
        .list()
        .forEach(night -> weights.put(night.id, 1));
    weights.put(competition, TONIGHT);
    TableDraw draw = new TableDraw();
    weights.forEach(
        (night, weight) ->
            GameRow.inOrder(night).list().stream()
                .flatMap(game -> Tablemates.of(game).stream())
                .forEach(
                    group -> draw.met(group.stream().map(PlayerRow::accountOf).toList(), weight)));
    return draw;
  }

  private static CompetitionRow earlier(UUID club, UUID id) {
    return CompetitionRow.inClub(club, id)
        .orElseThrow(() -> Fault.BAD_VALUE.at("sameAs", "competition.not-ours"));
  }

  private static @Nullable Integer plannedRounds(@Nullable Integer rounds, CompetitionKind kind) {
    if (rounds != null && kind != CompetitionKind.TOURNAMENT) {
      throw Fault.BAD_VALUE.at("plannedRounds", "competition.rounds-for-tournament");
    }
    return rounds == null ? null : Range.check("plannedRounds", rounds, 1, Plans.MOST_ROUNDS);
  }
}
