package org.faanbook.results;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.game.Entry;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.StoredJson;
import org.faanbook.projection.HouseNames;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Queries;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Score;
import org.faanbook.text.Message;

/**
 * How often each pattern counted in a player's latest wins, whether it was called or found in the
 * tiles.
 *
 * @param wins how many of those wins were explained, and not just counted at the table
 * @param patterns the most frequent first
 */
public record PatternCounts(int wins, List<PatternCount> patterns) {
  /** Reading more would slow down the page of a player of many years. */
  private static final int MAX_WINS = 200;

  /** In how many wins a pattern counted. Its id may be a house pattern's. */
  public record PatternCount(String id, Message label, int wins) {}

  public static PatternCounts of(UUID player) {
    Map<String, PatternCount> counts = new LinkedHashMap<>();
    int explained = 0;
    for (PlayedHand hand : latestWins(player)) {
      for (int index = 0; index < hand.scores().size(); index++) {
        Entry.Win win = hand.entry().wins().get(index);
        if (!(win.claim() instanceof Claim.Counted)
            && PlayerRow.accountOf(win.winner()).equals(player)) {
          explained++;
          labels(hand.scores().get(index))
              .forEach(
                  (id, label) ->
                      counts.merge(
                          id,
                          new PatternCount(id, label, 1),
                          (old, one) -> new PatternCount(id, old.label(), old.wins() + 1)));
        }
      }
    }
    return new PatternCounts(
        explained,
        counts.values().stream()
            .sorted(
                Comparator.comparingInt(PatternCount::wins)
                    .reversed()
                    .thenComparing(PatternCount::id))
            .toList());
  }

  private static Map<String, Message> labels(Score score) {
    Map<String, Message> labels = new HashMap<>();
    score.patterns().forEach(award -> labels.put(award.pattern().id(), award.pattern().label()));
    score.housePatterns().stream()
        .filter(award -> award.leftOut() == null)
        .forEach(award -> labels.put(award.id(), Message.of("as-typed", HouseNames.of(award))));
    return labels;
  }

  /** A corrected hand has a movement for each version, and somebody else may now win it. */
  private static List<PlayedHand> latestWins(UUID player) {
    String wins =
        """
        select h.playedJson from MovementRow m join HandRow h on h.id = m.handId
        join GameRow g on g.id = h.gameId join CompetitionRow c on c.id = g.competitionId
        where m.accountId = ?1 and m.wins > 0 and h.number is not null and g.voidedText is null and c.voidedText is null
        order by m.seq desc""";
    return Queries.of(wins, String.class, player).setMaxResults(MAX_WINS).getResultList().stream()
        .distinct()
        .map(json -> StoredJson.read(json, PlayedHand.class))
        .toList();
  }
}
