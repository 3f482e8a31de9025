package org.faanbook.game;

import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.rules.Points;
import org.faanbook.text.Coded;

/**
 * The club chose the side payments that its tables can enter with a tap. These replace the last.
 */
public record SideButtonsSet(List<Button> buttons) implements Event {
  /** Who pays whom, once the table has named the player whom the payment is about. */
  public enum SidePayers implements Coded {
    /** Each other player pays them. */
    EACH_PAYS,
    /** They pay each other player. */
    PAYS_EACH,
    /** One other player pays them. */
    ONE_PAYS
  }

  /**
   * One button.
   *
   * @param points what each payer pays to each receiver
   */
  public record Button(UUID id, UUID nameText, SidePayers kind, Points points) {}
}
