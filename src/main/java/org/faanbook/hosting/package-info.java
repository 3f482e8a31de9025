/** The administrator's pages, and the address at which phones reach this machine. */
@NullMarked
package org.faanbook.hosting;

import org.jspecify.annotations.NullMarked;
