/**
 * The scoring engine, in plain Java. Start at {@link Scorer}: it checks a {@link Declaration} of a
 * win, tries every way to group its tiles, and returns the best {@link Score} in faan. {@link
 * Pricing} then says who pays how many points. {@link WrittenHand} reads a hand from text.
 */
@NullMarked
package org.faanbook.scoring;

import org.jspecify.annotations.NullMarked;
