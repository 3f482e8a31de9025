/** Writes tables as CSV or XLSX, and sends them as downloads. Each feature makes its own tables. */
@NullMarked
package org.faanbook.spreadsheet;

import org.jspecify.annotations.NullMarked;
