package org.faanbook.league;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.orm.panache.Panache;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.faanbook.competition.ImportedHand;
import org.faanbook.competition.Part;
import org.faanbook.game.Paper;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.league.rating.Evidence;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** Reads the hands that stand, logged or imported, as what each did to the players at its table. */
final class CountedHands {
  private static final int FETCH_SIZE = 2_000;
  private static final int COMPETITIONS_AT_ONCE = 50;

  /**
   * Movements are read in place of the hands' own rows, because they follow merges and need no
   * parsing.
   */
  private static final String LOGGED =
      """
      select competition_id, hand_id, account_id, sum(points), sum(wins), sum(deal_ins), sum(faan) from movement
      where competition_id = any (?) and hand_id is not null
      group by competition_id, hand_id, account_id having sum(hands) > 0 order by competition_id, hand_id""";

  private CountedHands() {}

  /**
   * A hand, or the totals of some hands.
   *
   * @param id null unless it was logged at a table
   * @param game which imported game of its night it belongs to, if the import says
   * @param handsInTotals 0 for a single hand
   */
  record Counted(
      UUID competition,
      @Nullable UUID id,
      @Nullable Integer game,
      List<Share> shares,
      int handsInTotals) {}

  /** One player's part in it. */
  record Share(UUID player, Points points, boolean won, boolean dealtIn, int faan) {}

  static void forEach(List<CompetitionRow> competitions, Consumer<Counted> reader) {
    for (int first = 0; first < competitions.size(); first += COMPETITIONS_AT_ONCE) {
      List<UUID> some =
          competitions.stream().skip(first).limit(COMPETITIONS_AT_ONCE).map(row -> row.id).toList();
      logged(some, reader);
      onPaper(some, reader);
    }
    competitions.forEach(competition -> imported(competition, reader));
  }

  static void imported(CompetitionRow night, Consumer<Counted> reader) {
    if (requireNonNullElse(night.importedHands, 0) == 0) {
      return;
    }
    int handsInAGame = Evidence.HANDS_PER_WIND * night.rules().winds();
    ImportedHandsRow.forEach(
        night.id,
        run -> {
          for (ImportedHand hand : run.hands()) {
            List<Share> shares =
                hand.outcomes().stream()
                    .map(
                        each ->
                            new Share(
                                PlayerRow.accountOf(each.player()),
                                each.points(),
                                each.part().wins(),
                                each.part() == Part.DEALT_IN,
                                each.part().wins() ? requireNonNullElse(hand.faan(), 0) : 0))
                    .toList();
            reader.accept(
                new Counted(
                    night.id, null, hand.game(), shares, hand.wholeGame() ? handsInAGame : 0));
          }
        });
  }

  private static void logged(List<UUID> competitions, Consumer<Counted> reader) {
    Panache.getSession()
        .doWork(
            connection -> {
              try (PreparedStatement query = connection.prepareStatement(LOGGED)) {
                query.setFetchSize(FETCH_SIZE);
                query.setArray(1, connection.createArrayOf("uuid", competitions.toArray()));
                try (ResultSet rows = query.executeQuery()) {
                  boolean more = rows.next();
                  while (more) {
                    Counted hand =
                        new Counted(
                            rows.getObject(1, UUID.class),
                            rows.getObject(2, UUID.class),
                            null,
                            new ArrayList<>(),
                            0);
                    while (more && rows.getObject(2, UUID.class).equals(hand.id())) {
                      hand.shares()
                          .add(
                              new Share(
                                  rows.getObject(3, UUID.class),
                                  Points.of(rows.getBigDecimal(4)),
                                  rows.getInt(5) > 0,
                                  rows.getInt(6) > 0,
                                  rows.getInt(7)));
                      more = rows.next();
                    }
                    reader.accept(hand);
                  }
                }
              }
            });
  }

  /**
   * Paper adds only what the logged hands did not, so it stands for the hands that were not logged.
   */
  private static void onPaper(List<UUID> competitions, Consumer<Counted> reader) {
    for (GameRow game :
        GameRow.<GameRow>list(
            "competitionId in ?1 and paperJson is not null and cancelled = false and voidedText is null order by competitionId, number",
            competitions)) {
      Paper paper = requireNonNull(game.paper());
      int hands =
          game.chairs.size() * CompetitionRow.get(game.competitionId).rules().winds() - game.hands;
      List<Share> shares =
          game.chairs.stream()
              .map(
                  player ->
                      new Share(PlayerRow.accountOf(player), paper.net(player), false, false, 0))
              .toList();
      if (game.hands == 0 || !paper.transfers().isEmpty()) {
        reader.accept(new Counted(game.competitionId, null, null, shares, Math.max(1, hands)));
      }
      Panache.getEntityManager().detach(game);
    }
  }
}
