/**
 * Points that move between accounts, the money they stand for, and settling up. An account is a
 * player's id, or the club's id for the club's own account.
 *
 * <p>Start at {@link Transfer}, which moves points. {@link Stake} turns points into {@link Money},
 * {@link BookEvent} records payments and statements, and {@link Settlement} works out who pays
 * whom.
 */
@NullMarked
package org.faanbook.ledger;

import org.jspecify.annotations.NullMarked;
