/** The routes that read league tables and ratings. */
@NullMarked
package org.faanbook.league.api;

import org.jspecify.annotations.NullMarked;
