/**
 * The last steps of reading a sheet: its rows and columns are mapped to meanings, the mapping is
 * checked for sense, and it gives hands or a roster. Nothing here knows a club or a database.
 */
@NullMarked
package org.faanbook.imports.layout;

import org.jspecify.annotations.NullMarked;
