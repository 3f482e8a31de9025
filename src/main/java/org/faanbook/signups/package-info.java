/** Signing up for a night or a tournament, weekly nights, and the club's calendar. */
@NullMarked
package org.faanbook.signups;

import org.jspecify.annotations.NullMarked;
