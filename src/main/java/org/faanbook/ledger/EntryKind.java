package org.faanbook.ledger;

import org.faanbook.text.Coded;
import org.faanbook.text.Message;

/** Why money was entered in the books. No kind of entry changes the standings. */
public enum EntryKind implements Coded {
  PAYMENT(Section.PAYMENTS, Effect.CLEARS_A_DEBT),
  WRITE_OFF(Section.PAYMENTS, Effect.CLEARS_A_DEBT),
  CARRIED_FORWARD(Section.BROUGHT_FORWARD, Effect.CLEARS_A_DEBT),
  OPENING_BALANCE(Section.BROUGHT_FORWARD, Effect.EITHER_WAY),
  DUES(Section.ENTRIES, Effect.PLAYERS_OWE),
  ENTRY_FEE(Section.ENTRIES, Effect.PLAYERS_OWE),
  PRIZE(Section.ENTRIES, Effect.PLAYERS_ARE_OWED),
  ROOM_RENT(Section.ENTRIES, Effect.PLAYERS_OWE);

  /** What a kind does to the players who are listed in an entry. */
  public enum Effect {
    PLAYERS_OWE,
    PLAYERS_ARE_OWED,
    /** Each amount has its own sign, and a positive one is owed to the player. */
    EITHER_WAY,
    /** It is recorded between a debtor and a creditor, and is not shared out. */
    CLEARS_A_DEBT
  }

  private final Section section;
  private final Effect effect;

  EntryKind(Section section, Effect effect) {
    this.section = section;
    this.effect = effect;
  }

  /** The column of a statement that shows it. This must never change for a released kind. */
  public Section section() {
    return section;
  }

  public Effect effect() {
    return effect;
  }

  public Message label() {
    return Message.of("entry-kind." + id());
  }
}
