/**
 * The PostgreSQL server that Faanbook runs for itself when it is given no database. Start at {@link
 * EmbeddedPostgres}, which starts and stops it. {@link Programs} chooses between an installed
 * PostgreSQL and the bundled one.
 */
@NullMarked
package org.faanbook.postgres;

import org.jspecify.annotations.NullMarked;
