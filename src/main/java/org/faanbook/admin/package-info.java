/**
 * Reading the log, and rebuilding and verifying the projections from it, on request and at each
 * start.
 */
@NullMarked
package org.faanbook.admin;

import org.jspecify.annotations.NullMarked;
