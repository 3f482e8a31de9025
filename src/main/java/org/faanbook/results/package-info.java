/** What players read about play: standings, a record for each player, and summaries for a chat. */
@NullMarked
package org.faanbook.results;

import org.jspecify.annotations.NullMarked;
