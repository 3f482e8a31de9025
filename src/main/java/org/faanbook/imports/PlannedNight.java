package org.faanbook.imports;

import java.time.LocalDate;
import java.util.List;
import org.faanbook.competition.ImportedHand;
import org.faanbook.ledger.Stake;
import org.jspecify.annotations.Nullable;

/**
 * Hands that an import will add to one night.
 *
 * @param date as the sheet has it
 * @param name as the sheet has it, or empty
 * @param joins the night that takes them; null if a new one is made
 */
record PlannedNight(
    LocalDate date,
    String name,
    KnownHand.@Nullable Night joins,
    Stake stake,
    List<ImportedHand> hands) {}
