package org.faanbook.ledger;

import org.faanbook.text.Coded;
import org.faanbook.text.Message;

/** Why money was entered in the books. No kind of entry changes the standings. */
public enum EntryKind implements Coded {
  PAYMENT,
  WRITE_OFF,
  CARRIED_FORWARD,
  OPENING_BALANCE,
  DUES,
  ENTRY_FEE,
  PRIZE,
  ROOM_RENT;

  public Section section() {
    return switch (this) {
      case PAYMENT, WRITE_OFF -> Section.PAYMENTS;
      case CARRIED_FORWARD, OPENING_BALANCE -> Section.BROUGHT_FORWARD;
      case DUES, ENTRY_FEE, PRIZE, ROOM_RENT -> Section.ENTRIES;
    };
  }

  public Message label() {
    return Message.of("entry-kind." + id());
  }
}
