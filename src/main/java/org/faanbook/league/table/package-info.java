/** Works out a league table from each player's results, by a season's rules. */
@NullMarked
package org.faanbook.league.table;

import org.jspecify.annotations.NullMarked;
