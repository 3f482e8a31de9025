package org.faanbook.members;

import org.faanbook.rules.Points;
import org.faanbook.web.Link;
import org.jspecify.annotations.Nullable;

/**
 * A player's place in a season.
 *
 * @param rank null until they have played enough
 * @param players how many have a rank
 */
public record LeaguePlace(Link season, @Nullable Integer rank, long players, Points score) {}
