package org.faanbook.results.rows;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.competition.Form;
import org.faanbook.game.PlayedHand;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Sql;

/** Two players over the logged hands that both played. */
@Entity
@Table(name = "rivalry")
@IdClass(RivalryRow.PrimaryKey.class)
public class RivalryRow extends PanacheEntityBase {
  private static final int MAX_SHOWN = 30;

  @Id public UUID firstId;
  @Id public UUID secondId;
  public UUID clubId;
  public long hands;
  public BigDecimal firstPoints = BigDecimal.ZERO;
  public BigDecimal secondPoints = BigDecimal.ZERO;
  public long firstWonOff;
  public long secondWonOff;

  /** One row for each pair, the lower id first. */
  public record PrimaryKey(UUID firstId, UUID secondId) {
    public static PrimaryKey of(UUID one, UUID other) {
      return one.compareTo(other) < 0 ? new PrimaryKey(one, other) : new PrimaryKey(other, one);
    }
  }

  /** Returns those whom a player has met most, over logged and imported hands together. */
  public static List<Rivalry> of(UUID player) {
    Map<UUID, Rivalry> byOpponent = new LinkedHashMap<>();
    RivalryRow.<RivalryRow>list(
            "(firstId = ?1 or secondId = ?1) and hands > 0 order by firstId, secondId", player)
        .stream()
        .map(row -> row.seenBy(player))
        .forEach(logged -> byOpponent.put(logged.opponent(), logged));
    ImportedSeats.rivalries(player)
        .forEach(imported -> byOpponent.merge(imported.opponent(), imported, Rivalry::plus));
    return byOpponent.values().stream()
        .sorted(Comparator.comparingLong(Rivalry::hands).reversed())
        .limit(MAX_SHOWN)
        .toList();
  }

  /** Returns what a hand adds for each pair at its table. A sign of -1 takes it back. */
  static List<RivalryRow> changes(UUID club, PlayedHand hand, int sign) {
    Map<UUID, Form> forms = new HashMap<>();
    hand.chairs().forEach(player -> forms.put(PlayerRow.accountOf(player), Form.in(hand, player)));
    List<RivalryRow> changes = new ArrayList<>();
    forms.forEach(
        (one, first) ->
            forms.forEach(
                (other, second) -> {
                  if (one.compareTo(other) < 0) {
                    RivalryRow change = empty(club, new PrimaryKey(one, other));
                    change.hands = sign;
                    change.add(
                        one,
                        first.points().times(sign).decimal(),
                        (long) sign * first.wins() * second.dealIns());
                    change.add(
                        other,
                        second.points().times(sign).decimal(),
                        (long) sign * second.wins() * first.dealIns());
                    changes.add(change);
                  }
                }));
    return changes;
  }

  static void addToLoaded(RivalryRow change) {
    RivalryRow row = open(change.clubId, new PrimaryKey(change.firstId, change.secondId));
    row.hands += change.hands;
    row.add(change.firstId, change.firstPoints, change.firstWonOff);
    row.add(change.secondId, change.secondPoints, change.secondWonOff);
  }

  static void addInDatabase(UUID club, List<RivalryRow> changes) {
    Sql.update(
        """
        insert into rivalry as r
          (club_id, first_id, second_id, hands, first_points, second_points, first_won_off, second_won_off)
        select ?, * from unnest(?, ?, ?, ?, ?, ?, ?)
        on conflict (first_id, second_id) do update set hands = r.hands + excluded.hands,
          first_points = r.first_points + excluded.first_points,
          second_points = r.second_points + excluded.second_points,
          first_won_off = r.first_won_off + excluded.first_won_off,
          second_won_off = r.second_won_off + excluded.second_won_off""",
        club,
        changes.stream().map(each -> each.firstId).toArray(UUID[]::new),
        changes.stream().map(each -> each.secondId).toArray(UUID[]::new),
        changes.stream().map(each -> each.hands).toArray(Long[]::new),
        changes.stream().map(each -> each.firstPoints).toArray(BigDecimal[]::new),
        changes.stream().map(each -> each.secondPoints).toArray(BigDecimal[]::new),
        changes.stream().map(each -> each.firstWonOff).toArray(Long[]::new),
        changes.stream().map(each -> each.secondWonOff).toArray(Long[]::new));
  }

  /** The two never shared a hand that stands, so they have no figures against each other. */
  static void merge(UUID merged, UUID into) {
    for (RivalryRow old : RivalryRow.<RivalryRow>list("firstId = ?1 or secondId = ?1", merged)) {
      Rivalry own = old.seenBy(merged);
      if (!own.opponent().equals(into)) {
        RivalryRow row = open(old.clubId, PrimaryKey.of(into, own.opponent()));
        row.hands += old.hands;
        row.add(into, own.points(), own.wonOff());
        row.add(own.opponent(), old.seenBy(own.opponent()).points(), own.dealtInto());
      }
      old.delete();
    }
  }

  private static RivalryRow open(UUID club, PrimaryKey pair) {
    RivalryRow row = findById(pair);
    if (row == null) {
      row = empty(club, pair);
      row.persist();
    }
    return row;
  }

  private static RivalryRow empty(UUID club, PrimaryKey pair) {
    RivalryRow row = new RivalryRow();
    row.firstId = pair.firstId();
    row.secondId = pair.secondId();
    row.clubId = club;
    return row;
  }

  private void add(UUID player, BigDecimal points, long wonOff) {
    if (player.equals(firstId)) {
      firstPoints = firstPoints.add(points);
      firstWonOff += wonOff;
    } else {
      secondPoints = secondPoints.add(points);
      secondWonOff += wonOff;
    }
  }

  private Rivalry seenBy(UUID player) {
    return player.equals(firstId)
        ? new Rivalry(secondId, hands, firstPoints, firstWonOff, secondWonOff)
        : new Rivalry(firstId, hands, secondPoints, secondWonOff, firstWonOff);
  }
}
