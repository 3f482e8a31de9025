package org.faanbook.results.rows;

import static java.util.Objects.requireNonNull;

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

  /**
   * Loads a table's rows in one query, where counting a hand would ask for each. A table of three
   * repeats its last chair, so that one prepared statement serves every table.
   */
  static void loadAmong(List<UUID> chairs) {
    list(
        "firstId in (?1, ?2, ?3, ?4) and secondId in (?1, ?2, ?3, ?4)",
        chairs.get(0),
        chairs.get(1),
        chairs.get(2),
        chairs.get(chairs.size() - 1));
  }

  /** Counts a hand for each pair at its table. A sign of -1 takes it back. */
  static void count(UUID club, PlayedHand hand, int sign) {
    Map<UUID, Form> forms = new HashMap<>();
    hand.chairs().forEach(player -> forms.put(PlayerRow.accountOf(player), Form.in(hand, player)));
    List<PrimaryKey> pairs = new ArrayList<>();
    for (UUID one : forms.keySet()) {
      for (UUID other : forms.keySet()) {
        if (one.compareTo(other) < 0) {
          pairs.add(new PrimaryKey(one, other));
        }
      }
    }
    for (PrimaryKey pair : pairs) {
      Form first = requireNonNull(forms.get(pair.firstId()));
      Form second = requireNonNull(forms.get(pair.secondId()));
      RivalryRow row = open(club, pair);
      row.hands += sign;
      row.add(
          pair.firstId(),
          first.points().times(sign).decimal(),
          (long) sign * first.wins() * second.dealIns());
      row.add(
          pair.secondId(),
          second.points().times(sign).decimal(),
          (long) sign * second.wins() * first.dealIns());
    }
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
      row = new RivalryRow();
      row.firstId = pair.firstId();
      row.secondId = pair.secondId();
      row.clubId = club;
      row.persist();
    }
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
