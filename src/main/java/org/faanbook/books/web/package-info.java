/** The pages of the treasurer, and the statement that each player can read. */
@NullMarked
package org.faanbook.books.web;

import org.jspecify.annotations.NullMarked;
