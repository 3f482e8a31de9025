/** Fits a rating to all of a club's hands together. docs/leagues.md gives the method. */
@NullMarked
package org.faanbook.league.rating;

import org.jspecify.annotations.NullMarked;
