/** The rows of imported sheets and hands, and the projection that keeps them. */
@NullMarked
package org.faanbook.imports.rows;

import org.jspecify.annotations.NullMarked;
