/**
 * Seasons as leagues, and the rating: reading what they rest on from the rows. The arithmetic is in
 * {@code table} and {@code rating}, which know no database.
 */
@NullMarked
package org.faanbook.league;

import org.jspecify.annotations.NullMarked;
