/**
 * Backs up a whole installation to a single file, and restores it. The service takes backups into a
 * folder by itself. Writing, checking and restoring one also work without the service.
 */
@NullMarked
package org.faanbook.backup;

import org.jspecify.annotations.NullMarked;
