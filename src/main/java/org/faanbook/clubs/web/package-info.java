/** The pages for signing in, setting a club up, its house rules, and the calculator. */
@NullMarked
package org.faanbook.clubs.web;

import org.jspecify.annotations.NullMarked;
