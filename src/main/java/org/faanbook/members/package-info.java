/** A member's own page: where they sit now, what is next, what they owe and how they are doing. */
@NullMarked
package org.faanbook.members;

import org.jspecify.annotations.NullMarked;
