/** The routes of a tournament, with the shapes of their requests and answers. */
@NullMarked
package org.faanbook.director.api;

import org.jspecify.annotations.NullMarked;
