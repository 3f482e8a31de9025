/** The pages of league tables, honours and ratings. */
@NullMarked
package org.faanbook.league.web;

import org.jspecify.annotations.NullMarked;
