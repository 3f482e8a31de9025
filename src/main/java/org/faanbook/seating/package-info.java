/**
 * The algorithms that decide who sits where in a tournament. Start at {@link Draws}, which seats
 * one round of a {@link Field} of players, or at {@link Plans}, which seats all rounds at once.
 *
 * <p>They try to avoid three faults: a repeat (two players meet again), a clash (team-mates share a
 * table) and uneven winds (a player starts in the same one of a table's four seats too often).
 *
 * <p>Players are numbers from 0. Every draw follows from its arguments and seed alone, and every
 * search ends after a fixed number of steps.
 */
@NullMarked
package org.faanbook.seating;

import org.jspecify.annotations.NullMarked;
