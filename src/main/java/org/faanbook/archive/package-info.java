/** One club as a single file, which another server can restore and anybody can check. */
@NullMarked
package org.faanbook.archive;

import org.jspecify.annotations.NullMarked;
