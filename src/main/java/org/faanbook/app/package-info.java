/**
 * What the use cases of every feature share: the writer that locks a club, read transactions,
 * paging, and the paths of pages.
 */
@NullMarked
package org.faanbook.app;

import org.jspecify.annotations.NullMarked;
