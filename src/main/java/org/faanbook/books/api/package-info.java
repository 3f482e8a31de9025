/** The routes of balances, book entries and statements. */
@NullMarked
package org.faanbook.books.api;

import org.jspecify.annotations.NullMarked;
