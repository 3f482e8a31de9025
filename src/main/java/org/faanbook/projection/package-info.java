/**
 * What the log adds up to: rows for pages and the API to read, and the projections that keep them.
 * They change in the same transaction as the log, and can always be rebuilt from it.
 */
@NullMarked
package org.faanbook.projection;

import org.jspecify.annotations.NullMarked;
