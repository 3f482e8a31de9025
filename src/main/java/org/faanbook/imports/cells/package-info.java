/**
 * The second step of reading a sheet: the text of a cell becomes an amount, a date or a known word.
 */
@NullMarked
package org.faanbook.imports.cells;

import org.jspecify.annotations.NullMarked;
