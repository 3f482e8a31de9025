/** The pages of a club, a competition, a game, a hand and a player. */
@NullMarked
package org.faanbook.results.web;

import org.jspecify.annotations.NullMarked;
