/**
 * How members come to be known on their own phones: the joining link, requests and their approval.
 */
@NullMarked
package org.faanbook.joining;

import org.jspecify.annotations.NullMarked;
