package org.faanbook.web;

import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;

/** A link to a page. */
public record Link(Message label, String path) {
  public static Link of(String key, String path) {
    return new Link(Message.of(key), path);
  }

  public static Link to(ClubRow club) {
    return new Link(Message.of("as-typed", club.name), PagePath.club(club.clubId));
  }

  public static Link to(CompetitionRow competition) {
    return new Link(StockText.of(competition.name), PagePath.competition(competition.id));
  }

  public static Link to(GameRow game) {
    Message label =
        game.round == null || game.tableNumber == null
            ? Message.of("game.title", game.number)
            : Message.of("round.game", game.round, game.tableNumber);
    return new Link(label, PagePath.game(game.id));
  }

  public static Link to(HandRow hand) {
    Message label =
        hand.number == null
            ? Message.of("hand.voided-title")
            : Message.of("hand.title", hand.number);
    return new Link(label, PagePath.hand(hand.id));
  }
}
