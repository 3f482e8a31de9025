/** The routes that preview, record, list and undo imports. */
@NullMarked
package org.faanbook.imports.api;

import org.jspecify.annotations.NullMarked;
