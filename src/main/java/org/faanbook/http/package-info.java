/**
 * What every request passes through: authorization, size limits, metrics, the cache of public
 * pages, and the answer to a failure.
 */
@NullMarked
package org.faanbook.http;

import org.jspecify.annotations.NullMarked;
