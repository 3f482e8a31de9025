/** What a tournament director does: entering players, drawing rounds, ruling and finishing. */
@NullMarked
package org.faanbook.director;

import org.jspecify.annotations.NullMarked;
