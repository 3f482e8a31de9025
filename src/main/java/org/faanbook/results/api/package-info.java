/** The routes that read standings, records and summaries. */
@NullMarked
package org.faanbook.results.api;

import org.jspecify.annotations.NullMarked;
