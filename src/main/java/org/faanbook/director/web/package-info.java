/** The pages of a tournament, for its director, its players and the screen in the room. */
@NullMarked
package org.faanbook.director.web;

import org.jspecify.annotations.NullMarked;
