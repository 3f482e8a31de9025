/**
 * The first step of reading a sheet: the bytes of a text file or a workbook become rows of cells.
 */
@NullMarked
package org.faanbook.imports.file;

import org.jspecify.annotations.NullMarked;
