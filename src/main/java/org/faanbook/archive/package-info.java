/**
 * Writes one club's history as a single file, checks such a file without a database, and restores
 * it on another server.
 */
@NullMarked
package org.faanbook.archive;

import org.jspecify.annotations.NullMarked;
