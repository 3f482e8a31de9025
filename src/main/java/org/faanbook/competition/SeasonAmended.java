package org.faanbook.competition;

import java.time.LocalDate;
import java.util.UUID;
import org.faanbook.club.Event;

/**
 * A season's name, dates and rules as they now are. No result changes, only how the season ranks
 * them.
 */
public record SeasonAmended(
    UUID season, UUID nameText, LocalDate from, LocalDate to, LeagueRules rules) implements Event {}
