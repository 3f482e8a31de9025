package org.faanbook.ledger;

import java.util.UUID;

/**
 * An account's balance. A positive amount is owed to the account, and a negative one is owed by it.
 */
public record Balance(UUID account, Money amount) {}
