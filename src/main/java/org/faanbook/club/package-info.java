/**
 * The events that found a club and change its players, seasons and settings. Start at {@link
 * Event}, which everything in a club's log implements, and then read {@link ClubEvent}.
 */
@NullMarked
package org.faanbook.club;

import org.jspecify.annotations.NullMarked;
