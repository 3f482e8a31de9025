/** Founding and changing a club, and adding, renaming, merging and erasing its players. */
@NullMarked
package org.faanbook.clubs;

import org.jspecify.annotations.NullMarked;
