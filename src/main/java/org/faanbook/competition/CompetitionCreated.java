package org.faanbook.competition;

import java.time.LocalDate;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.ledger.Stake;
import org.faanbook.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * A club night or a tournament was created. The event holds a copy of the whole rule set, so that a
 * later change to the club's rules cannot alter this competition.
 */
public record CompetitionCreated(
    UUID competition,
    UUID nameText,
    CompetitionKind kind,
    LocalDate date,
    Stake stake,
    Rules rules,
    @Nullable Integer plannedRounds)
    implements Event {}
