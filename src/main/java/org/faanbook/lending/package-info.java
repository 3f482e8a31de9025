/**
 * Lending a club to another installation, such as a laptop at a venue. It comes back as an archive.
 */
@NullMarked
package org.faanbook.lending;

import org.jspecify.annotations.NullMarked;
