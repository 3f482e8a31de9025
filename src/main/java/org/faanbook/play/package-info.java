/**
 * Club nights, their games and their hands. To follow one win through the code, start at {@code
 * play.api.HandsApi}.
 */
@NullMarked
package org.faanbook.play;

import org.jspecify.annotations.NullMarked;
