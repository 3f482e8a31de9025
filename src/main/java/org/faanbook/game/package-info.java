/**
 * One game at one table: its players, the hands that they play, what each hand pays, any side
 * payments, and how a mistake is corrected. Start at {@link Game}, which checks a request and
 * returns the {@link GameEvent} to store. {@link Referee} prices a hand, and {@link DealOrder} says
 * who deals next.
 *
 * <p>A chair is a fixed place at the table, numbered from 0 for the first dealer's. A seat is a
 * wind: the current dealer is east, so the seats rotate as the deal passes from chair to chair.
 */
@NullMarked
package org.faanbook.game;

import org.jspecify.annotations.NullMarked;
