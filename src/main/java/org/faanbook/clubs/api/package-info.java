/** The routes of clubs, players, seasons, organisers and their tokens and links. */
@NullMarked
package org.faanbook.clubs.api;

import org.jspecify.annotations.NullMarked;
