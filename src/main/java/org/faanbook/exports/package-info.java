/** The downloads of a club: its books, standings and hands as CSV and XLSX. */
@NullMarked
package org.faanbook.exports;

import org.jspecify.annotations.NullMarked;
