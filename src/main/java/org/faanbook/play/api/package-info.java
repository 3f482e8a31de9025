/**
 * The routes of competitions, games, hands and scoring, with the shapes of their requests and
 * answers.
 */
@NullMarked
package org.faanbook.play.api;

import org.jspecify.annotations.NullMarked;
