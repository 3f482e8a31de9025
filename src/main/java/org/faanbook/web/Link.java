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
    return new Link(
        marked(StockText.of(competition.name), competition.voided()),
        PagePath.competition(competition.id));
  }

  public static Link to(GameRow game) {
    return new Link(marked(game.label(), game.voided()), PagePath.game(game.id));
  }

  public static Link to(HandRow hand) {
    Message label =
        hand.number == null
            ? Message.of("hand.voided-title")
            : Message.of("hand.title", hand.number);
    return new Link(label, PagePath.hand(hand.id));
  }

  private static Message marked(Message label, boolean voided) {
    return voided ? Message.of("void.label", label) : label;
  }
}
