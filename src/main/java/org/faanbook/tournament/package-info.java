/**
 * A tournament: who is entered, how each round is seated, the clock, penalties, appeals and the
 * ranking. Start at {@link Tournament}, the state that {@link TournamentEvent}s build.
 *
 * <p>To seat a round, {@link Lineup} makes a {@link Draw}, and {@link Publication} turns it into
 * games. {@link Ranking} orders the players by the results.
 */
@NullMarked
package org.faanbook.tournament;

import org.jspecify.annotations.NullMarked;
