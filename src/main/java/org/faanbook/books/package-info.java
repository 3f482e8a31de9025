/** What a treasurer does: recording payments and other book entries, and issuing statements. */
@NullMarked
package org.faanbook.books;

import org.jspecify.annotations.NullMarked;
