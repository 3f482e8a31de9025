/**
 * A member questions a hand, and an organiser decides. In a tournament, a dispute is also an
 * appeal.
 */
@NullMarked
package org.faanbook.disputes;

import org.jspecify.annotations.NullMarked;
