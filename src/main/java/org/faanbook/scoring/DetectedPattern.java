package org.faanbook.scoring;

import java.util.List;
import org.faanbook.rules.Pattern;
import org.faanbook.tile.Tile;

/**
 * A pattern found in a reading, before the rules decide whether it counts.
 *
 * @param tiles the tiles that made the pattern, or none if it comes from the whole hand
 */
record DetectedPattern(Pattern pattern, List<Tile> tiles) {}
