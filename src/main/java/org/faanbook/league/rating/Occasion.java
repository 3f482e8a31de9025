package org.faanbook.league.rating;

import java.time.LocalDate;

/**
 * One competition's evidence, and when it was played.
 *
 * @param prices the same for competitions whose hands are priced alike, so that the sizes of their
 *     wins can be compared
 */
public record Occasion(LocalDate date, int prices, Evidence evidence) {}
