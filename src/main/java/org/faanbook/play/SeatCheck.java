package org.faanbook.play;

import jakarta.ws.rs.DefaultValue;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.jboss.resteasy.reactive.RestQuery;

/**
 * The query parameter that refuses to seat anybody at two open tables. The pages always send it.
 * Without it the API allows that, as a program that enters several games at once needs.
 *
 * <p>Call it after the write and in the same transaction, which a refusal rolls back.
 */
public class SeatCheck {
  @RestQuery
  @DefaultValue("")
  @Parameter(
      description =
          "With true, it is 409 already-seated if a player would sit at two open tables of the same date.")
  public String onlyIfFree = "";

  /** The check for a route that never seats anybody twice. */
  public static SeatCheck always() {
    SeatCheck check = new SeatCheck();
    check.onlyIfFree = "true";
    return check;
  }

  public void checkTable(UUID game) {
    GameRow row = GameRow.get(game);
    check(row, row.chairs);
  }

  public void checkNewcomer(UUID game, UUID player) {
    check(GameRow.get(game), List.of(player));
  }

  /** Other dates are left out, because a table that simply went home never ends its game. */
  private void check(GameRow game, List<UUID> seated) {
    if (!onlyIfFree.matches("|true|false")) {
      throw Fault.BAD_FIELD.at(
          "onlyIfFree", "request.bad-field", "onlyIfFree", Message.of("wanted.flag"));
    }
    if (!onlyIfFree.equals("true") || !game.open) {
      return;
    }
    Set<UUID> ids = new HashSet<>();
    seated.forEach(player -> ids.addAll(PlayerRow.aliasesOf(PlayerRow.accountOf(player))));
    for (GameRow other : GameRow.openOn(game.clubId, CompetitionRow.get(game.competitionId).date)) {
      for (UUID player : other.chairs) {
        if (ids.contains(player) && !other.id.equals(game.id)) {
          throw Fault.ALREADY_SEATED.because(
              "desk.already-seated",
              nameOf(game, player),
              other.label(),
              StockText.of(CompetitionRow.get(other.competitionId).name));
        }
      }
    }
  }

  static String nameOf(GameRow game, UUID player) {
    return Names.in(ClubRow.get(game.clubId), List.of(player)).of(player);
  }
}
