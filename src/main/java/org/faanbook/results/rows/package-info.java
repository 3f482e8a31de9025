/** The head-to-head rows, and the projection that keeps them. */
@NullMarked
package org.faanbook.results.rows;

import org.jspecify.annotations.NullMarked;
