/**
 * The tiles, the winds, the sets that tiles form, and how they are written down. Start at {@link
 * Tile}, and then read {@link Group} and {@link Notation}.
 */
@NullMarked
package org.faanbook.tile;

import org.jspecify.annotations.NullMarked;
