/** The tables in a club's room, which players run by a printed QR code with no organiser. */
@NullMarked
package org.faanbook.room;

import org.jspecify.annotations.NullMarked;
