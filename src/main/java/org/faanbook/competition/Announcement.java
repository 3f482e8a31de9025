package org.faanbook.competition;

import java.time.LocalTime;
import java.util.UUID;
import org.faanbook.ledger.Money;
import org.jspecify.annotations.Nullable;

/**
 * What people are told about a competition beforehand. None of it affects a score.
 *
 * @param startsAt on the competition's date, in the club's time zone
 * @param places null if there is room for everybody
 * @param signUp whether members are asked to say if they are coming
 * @param entryFee what a tournament charges each player who is entered from the sign-up list
 * @param weekly whether the same night is announced again for the week after
 */
public record Announcement(
    @Nullable LocalTime startsAt,
    @Nullable UUID venueText,
    @Nullable UUID noteText,
    @Nullable Integer places,
    boolean signUp,
    @Nullable Money entryFee,
    boolean weekly) {}
