/**
 * Backs up a whole installation to a single file, and restores it. These classes work without the
 * service.
 */
@NullMarked
package org.faanbook.backup;

import org.jspecify.annotations.NullMarked;
