/** A whole installation as a single file. These classes work without the service. */
@NullMarked
package org.faanbook.backup;

import org.jspecify.annotations.NullMarked;
