/** The pages that preview, record and undo imports. */
@NullMarked
package org.faanbook.imports.web;

import org.jspecify.annotations.NullMarked;
