/** The rows of book entries, statements and their transfers, and the projection that keeps them. */
@NullMarked
package org.faanbook.books.rows;

import org.jspecify.annotations.NullMarked;
